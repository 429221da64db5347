import DownloadOutlined from '@ant-design/icons/DownloadOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useRecord } from '@/store/hooks';
import { downloadFile } from '@/ui/download';
import { Panel } from '@/ui/layout/Panel';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink } from '@/ui/navigation/links';
import { formatNumber } from '@/ui/numbers';
import { Notice } from '@/ui/states/Notice';
import styles from './Import.module.css';
import { type Group, type Summary, unitOf } from './messages';
import type { Wizard } from './useWizard';
import { Working } from './Working';

const GROUPS = [
  { key: 'created', label: 'New', tone: 'good' },
  { key: 'updated', label: 'Updated', tone: 'info' },
  { key: 'skipped', label: 'Skipped', tone: 'neutral' },
  { key: 'warnings', label: 'Warnings', tone: 'warning' },
] as const;

interface Props {
  wizard: Wizard;
  summary: Summary;
}

function Rows({ summary: { groups } }: Pick<Props, 'summary'>): ReactNode {
  const [shown, show] = useState<Group>(GROUPS.find(({ key }) => groups[key].count > 0)?.key ?? 'created');
  const { count, first } = groups[shown];
  return (
    <>
      <div className={styles.groups}>
        {GROUPS.map(({ key, label, tone }) => (
          <button
            key={key}
            type="button"
            data-tone={tone}
            aria-pressed={key === shown}
            onClick={() => show(key)}
          >
            <strong>{formatNumber(groups[key].count)}</strong>{' '}
            {groups[key].count === 1 ? label.replace(/s$/, '') : label}
          </button>
        ))}
      </div>
      <ul className={styles.rows} aria-label="Rows" tabIndex={0}>
        {first.map(({ place, who, text }, index) => (
          <li key={index}>
            <span className={styles.soft}>{place}</span>
            <strong>{who}</strong>
            <span>{text}</span>
          </li>
        ))}
        {count === 0 && <li data-remark>None.</li>}
        {count > first.length && <li data-remark>And {formatNumber(count - first.length)} more.</li>}
      </ul>
    </>
  );
}

function SkippedFile({ wizard, summary: { skippedFile } }: Props): ReactNode {
  const name = `${wizard.source?.file.name.replace(/\.\w+$/, '')}-skipped.csv`;
  return (
    skippedFile && (
      <Button icon={<DownloadOutlined aria-hidden />} onClick={() => downloadFile(skippedFile, name)}>
        Save the skipped rows
      </Button>
    )
  );
}

export function PreviewStep({ wizard, summary }: Props): ReactNode {
  const changes = summary.groups.created.count + summary.groups.updated.count;
  const footer = wizard.working ? (
    <Working
      label="Importing"
      progress={wizard.progress}
      action={<Button onClick={wizard.stop}>Stop</Button>}
    />
  ) : (
    <div className={styles.actions}>
      <span>{changes > 0 ? 'Nothing is stored yet.' : 'This file would change nothing.'}</span>
      <SkippedFile wizard={wizard} summary={summary} />
      <Button onClick={wizard.backToColumns}>Back</Button>
      <Button type="primary" disabled={changes === 0} onClick={() => wizard.start('run')}>
        Import {formatNumber(changes)} {unitOf(wizard.source?.kind, changes)}
      </Button>
    </div>
  );
  return (
    <Panel title={`What ${wizard.source?.file.name} would do`} footer={footer}>
      <div className={styles.stack}>
        {wizard.problem && <Notice tone="danger">{wizard.problem.message}</Notice>}
        {wizard.working && <Notice tone="info">Stay on this page: leaving it stops the import.</Notice>}
        <Rows summary={summary} />
      </div>
    </Panel>
  );
}

export function ResultStep({ wizard, summary }: Props): ReactNode {
  const { kind = 'profiles' } = wizard.source ?? {};
  const list = kind === 'notes' || kind === 'photos' ? 'profiles' : kind;
  const status = useRecord('imports', summary.id)?.status;
  const footer = (
    <div className={styles.actions}>
      <span />
      <SkippedFile wizard={wizard} summary={summary} />
      <Button onClick={wizard.reset}>Import another file</Button>
      <LinkButton type="primary" href={listLink(list)}>
        Open the {list}
      </LinkButton>
    </div>
  );
  return (
    <Panel title={`What ${wizard.source?.file.name} did`} footer={footer}>
      <div className={styles.stack}>
        {status?.endsWith('undone') ? (
          <Notice tone="info">This import was {status}.</Notice>
        ) : (
          <>
            <Notice tone={summary.stopped ? 'warning' : 'good'}>
              {summary.stopped
                ? 'The import was stopped. Import the file again to do the rest, or undo it below.'
                : 'The import is done.'}
            </Notice>
            <Rows summary={summary} />
          </>
        )}
      </div>
    </Panel>
  );
}
