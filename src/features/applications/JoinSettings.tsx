import { Button, Input, Switch } from 'antd';
import type { ReactNode } from 'react';
import { OWNERS } from '@/domain/account';
import { type Agency, AGENCY_ID } from '@/domain/agency';
import { LONGEST_NOTICE } from '@/domain/applications';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useMay, useRecord } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Panel } from '@/ui/layout/Panel';
import { Copyable } from '@/ui/request/Copyable';
import { Hint, Inline, Stack } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import styles from './Applications.module.css';

export function JoinSettings(): ReactNode {
  const agency = useRecord('agency', AGENCY_ID);
  const isOwner = useMay(OWNERS);
  const [write, writing] = useWrite();
  const [draft, setDraft] = useDraft<string>('joinNotice');
  if (!agency) return null;

  const change = (values: Partial<Agency>): Promise<boolean> =>
    write(editOf('agency', agency, values), 'Change the join form');
  const toggle = (
    <Switch
      aria-label="Take applications"
      checked={agency.joinOpen}
      disabled={!isOwner}
      onChange={(joinOpen) => void change({ joinOpen })}
    />
  );
  return (
    <Panel title="The join form" aside={toggle}>
      <Stack>
        {agency.joinOpen ? (
          <Copyable label="Open to anyone, at" text={`${location.origin}/join`} />
        ) : (
          <Hint>
            It is closed. {isOwner ? 'Switch it on' : 'An owner can switch it on'} to let people apply by
            themselves.
          </Hint>
        )}
        {isOwner && (
          <>
            <label className={styles.notice}>
              Your privacy notice
              <Input.TextArea
                rows={5}
                maxLength={LONGEST_NOTICE}
                placeholder="Who you are, how long you keep details, and how to reach you. It is shown above the consent boxes."
                value={draft ?? agency.joinNotice}
                onChange={(event) => setDraft(event.target.value)}
              />
            </label>
            <Inline>
              <Button
                disabled={draft === undefined}
                loading={writing.isLoading}
                onClick={async () => (await change({ joinNotice: draft })) && setDraft(undefined)}
              >
                Save the notice
              </Button>
            </Inline>
          </>
        )}
        <Outcome request={writing} />
      </Stack>
    </Panel>
  );
}
