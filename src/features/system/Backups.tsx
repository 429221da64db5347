import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { type Backup, type Restored, SAFETY_BACKUP_DAYS } from '@/domain/system';
import { useAdminMutation, useAdminQuery } from '@/store/requests/portHooks';
import { downloadFrom } from '@/ui/download';
import { Confirm } from '@/ui/request/Confirm';
import { FieldRow, TextField } from '@/ui/request/Fields';
import { FileButton } from '@/ui/request/FileButton';
import { Hint, Inline, Item, Items, Section } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Outcome } from '@/ui/request/RequestForm';
import { useLatestFailure } from '@/ui/request/useLatestFailure';
import { Notice } from '@/ui/states/Notice';
import { RelativeTime } from '@/ui/time/Times';
import { formatBytes } from './bytes';
import { SettingsForm } from './SettingsForm';

function Row({
  backup: { key, size, modified },
  onRestored,
}: {
  backup: Backup;
  onRestored: (restored: Restored) => void;
}): ReactNode {
  const [urlOf, downloading] = useAdminMutation('backupUrl');
  const [remove, removing] = useAdminMutation('deleteBackup');
  const [restore, restoring] = useAdminMutation('restoreBackup');
  const [asking, ask] = useState<'restore' | 'delete'>();
  const close = (): void => ask(undefined);

  async function confirmRestore(): Promise<void> {
    const { data } = await restore(key);
    if (!data) return;
    close();
    onRestored(data);
  }

  return (
    <Item
      title={key}
      note={
        <>
          <RelativeTime at={modified} /> · {formatBytes(size)}
          <Outcome request={downloading} />
        </>
      }
    >
      <Button onClick={() => void urlOf(key).then(({ data }) => data && downloadFrom(data, key))}>
        Download
      </Button>
      <Button onClick={() => ask('restore')}>Restore</Button>
      <Button type="text" danger onClick={() => ask('delete')}>
        Delete
      </Button>
      {asking === 'restore' && (
        <Confirm
          title={`Restore ${key}?`}
          action="Restore"
          request={restoring}
          onConfirm={confirmRestore}
          onClose={close}
        >
          People, their history and the settings go back to how they were in this backup. Erasures, withdrawn
          consent, passwords and ended access stay as they are now. What is here is backed up first. The
          server restarts, and open screens follow by themselves.
        </Confirm>
      )}
      {asking === 'delete' && (
        <Confirm
          title={`Delete ${key}?`}
          action="Delete"
          request={removing}
          onConfirm={() => remove(key)}
          onClose={close}
        >
          This backup is deleted for good. The agency’s data stays as it is.
        </Confirm>
      )}
    </Item>
  );
}

export function Backups(): ReactNode {
  const [create, creating] = useAdminMutation('createBackup');
  const [upload, uploading] = useAdminMutation('uploadBackup');
  const failed = useLatestFailure(creating, uploading);
  const [restored, setRestored] = useState<Restored>();
  const list = (backups: Backup[]): ReactNode =>
    backups.length === 0 ? (
      <Hint>There is no backup yet.</Hint>
    ) : (
      <Items>
        {backups.map((backup) => (
          <Row key={backup.key} backup={backup} onRestored={setRestored} />
        ))}
      </Items>
    );
  return (
    <>
      <Section
        title="Backups"
        about="Each holds the whole database and its photos, unencrypted. Keep downloads somewhere safe."
      >
        <Inline>
          <Button type="primary" loading={creating.isLoading} onClick={() => void create()}>
            Back up now
          </Button>
          <FileButton label="Upload a backup" accept=".zip" loading={uploading.isLoading} onFile={upload} />
        </Inline>
        {failed && <Outcome request={failed} />}
        {restored && <Notice tone="good">Restored. What it replaced is in {restored.undo}.</Notice>}
        {restored?.notice && <Notice tone="warning">{restored.notice}</Notice>}
        <Loaded query={useAdminQuery('backups')}>{list}</Loaded>
      </Section>
      <Section
        title="Schedule"
        about={`The limit counts only scheduled backups. Those made before a restore or an upgrade last ${SAFETY_BACKUP_DAYS} days, and your own until you delete them.`}
      >
        <SettingsForm<'cron' | 'cronMaxKeep'>
          read={({ cron, cronMaxKeep }) => ({
            backups: { cron: cron.trim(), cronMaxKeep: Number(cronMaxKeep) },
          })}
        >
          {({ backups }) => (
            <FieldRow>
              <TextField
                name="cron"
                label="When"
                defaultValue={backups.cron}
                hint="Cron, in UTC: “0 3 * * *” is daily at 03:00. Empty is never."
              />
              <TextField
                name="cronMaxKeep"
                label="Backups to keep"
                type="number"
                min={1}
                defaultValue={backups.cronMaxKeep}
                required
              />
            </FieldRow>
          )}
        </SettingsForm>
      </Section>
    </>
  );
}
