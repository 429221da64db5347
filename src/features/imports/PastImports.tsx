import { Button } from 'antd';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { OWNERS } from '@/domain/account';
import type { Import } from '@/domain/imports/record';
import { undoImport, type Undone } from '@/domain/imports/run';
import { capitalise } from '@/domain/text';
import { useAppSelector, useMay, useRows } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { useBusy } from '@/store/useBusy';
import { Panel } from '@/ui/layout/Panel';
import { formatNumber } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { AskFirst } from '@/ui/request/AskFirst';
import { Notice } from '@/ui/states/Notice';
import { Empty, Failed, Loading } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Import.module.css';
import type { Progress } from './messages';
import { useSend } from './useSend';
import { Working } from './Working';

const PEOPLE_NAMED = 30;

const STATUSES = {
  started: <Tag tone="warning">Not finished</Tag>,
  stopped: <Tag tone="warning">Stopped</Tag>,
  done: <Tag tone="good">Done</Tag>,
  'partly undone': <Tag tone="warning">Partly undone</Tag>,
  undone: <Tag>Undone</Tag>,
};

const countsOf = ({ added, changed, skipped }: Import): string =>
  added + changed > 0
    ? `: ${formatNumber(added)} new, ${formatNumber(changed)} updated, ${formatNumber(skipped)} skipped`
    : '';

function Outcome({ undone, kept, stopped }: Undone): ReactNode {
  const people = [...new Set(kept.flat())];
  return (
    <>
      <Notice tone={stopped || kept.length > 0 ? 'warning' : 'good'}>
        Changes undone: {formatNumber(undone)}.
        {kept.length > 0 && ` Kept because of later work: ${formatNumber(kept.length)}, about these people.`}
        {stopped && ' Undo again to do the rest.'}
      </Notice>
      {people.length > 0 && (
        <div className={styles.people}>
          {people.slice(0, PEOPLE_NAMED).map((id) => (
            <PersonChip key={id} id={id} />
          ))}
          {people.length > PEOPLE_NAMED && `and ${formatNumber(people.length - PEOPLE_NAMED)} more`}
        </div>
      )}
    </>
  );
}

function PastImport({ past }: { past: Import }): ReactNode {
  const send = useSend();
  const isOwn = useAppSelector((state) => selectAccount(state)?.id === past.by);
  const mayUndo = (useMay(OWNERS) || isOwn) && past.status !== 'undone';
  const [progress, setProgress] = useState<Progress>();
  const [ending, setEnding] = useState<Undone | Error>();
  const running = useRef<AbortController>(null);
  useBusy(progress !== undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function undo(): Promise<void> {
    const { signal } = (running.current = new AbortController());
    setEnding(undefined);
    setProgress({ done: 0, total: 0 });
    const undoing = undoImport(send, past.id, {
      signal,
      onProgress: (done, total) => setProgress({ done, total }),
    });
    setEnding(await undoing.catch((error: Error) => error));
    setProgress(undefined);
  }

  return (
    <li className={styles.stack}>
      <div className={styles.past}>
        <div>
          <strong>{past.fileName}</strong>
          <span className={styles.soft}>
            {capitalise(past.kind)}
            {countsOf(past)} · <RelativeTime at={past.created} />
          </span>
        </div>
        <PersonChip id={past.by} staff />
        {STATUSES[past.status]}
        {mayUndo && !progress && (
          <AskFirst
            question="Undo this import?"
            consequence="What it added is removed, and what it changed goes back. All that anyone has edited or built on since stays."
            action="Undo the import"
            onConfirm={() => void undo()}
          >
            <Button>{past.status === 'partly undone' ? 'Undo the rest' : 'Undo'}</Button>
          </AskFirst>
        )}
      </div>
      {progress && (
        <Working
          label="Undoing"
          progress={progress}
          action={<Button onClick={() => running.current?.abort()}>Stop</Button>}
        />
      )}
      {ending &&
        ('undone' in ending ? <Outcome {...ending} /> : <Notice tone="danger">{ending.message}</Notice>)}
    </li>
  );
}

export function PastImports(): ReactNode {
  const { rows, failure } = useRows({ collection: 'imports', sort: ['-created'] });
  return (
    <Panel title="Latest imports">
      {!rows &&
        (failure ? (
          <Failed title="The imports could not be loaded" message={failure.message} />
        ) : (
          <Loading rows={2} />
        ))}
      {rows?.length === 0 && (
        <Empty title="Nothing was imported yet">Each import is listed here, and can be undone.</Empty>
      )}
      <ul className={styles.pastImports}>
        {rows?.map((past) => (
          <PastImport key={past.id} past={past} />
        ))}
      </ul>
    </Panel>
  );
}
