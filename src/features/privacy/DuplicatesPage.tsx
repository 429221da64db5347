import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { DuplicatePair } from '@/domain/privacy/requests';
import { isOneOf } from '@/domain/query';
import { listOf } from '@/domain/text';
import type { Write } from '@/domain/write';
import { actionOf, requestIn } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';
import { useWrite } from '@/records/useWrite';
import { useOnConfirmed } from '@/store/confirmed';
import { useReply } from '@/store/endpoints';
import { useWindow } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { formatNumber } from '@/ui/numbers';
import { Empty, Failed, Loading } from '@/ui/states/States';
import { MergeDialog } from './MergeDialog';
import styles from './Privacy.module.css';
import { Twin } from './Twin';

const SHARED = { ref: 'reference', email: 'email', phone: 'phone', name: 'name and birth date' };

const decidesPair = (write: Write): boolean =>
  Boolean(requestIn(write, PRIVACY_API.distinguish) ?? requestIn(write, PRIVACY_API.merge));

export default function DuplicatesPage(): ReactNode {
  const { data, error, isFetching, refetch } = useReply(PRIVACY_API.duplicates, undefined);
  useOnConfirmed(decidesPair, refetch);
  const [merging, setMerging] = useState<DuplicatePair>();
  const [submit] = useWrite();
  const ids = [...new Set(data?.pairs.flatMap(({ a, b }) => [a, b]))];
  useWindow(
    ids.length > 0 ? { collection: 'profiles', where: [isOneOf('id', ids)], perPage: ids.length } : null,
  );

  async function distinguish({ a, b }: DuplicatePair): Promise<void> {
    const intent = actionOf(PRIVACY_API.distinguish, { a, b });
    await submit(intent, { label: 'Keep two profiles apart', done: 'Kept as two people' });
  }

  function content(): ReactNode {
    if (error) return <Failed title="The pool could not be searched" message={error.message ?? ''} />;
    if (!data) return <Loading />;
    if (data.total === 0)
      return (
        <Empty title="No likely duplicates">
          You can still merge any two profiles: open one, then Privacy.
        </Empty>
      );
    return (
      <ul className={styles.pairs}>
        {data.pairs.map((pair) => (
          <li key={pair.a + pair.b}>
            <Twin id={pair.a} />
            <Twin id={pair.b} />
            <p>
              Same{' '}
              {listOf(
                pair.shares.map((kind) => SHARED[kind]),
                'and',
              )}
            </p>
            <div className={styles.buttons}>
              <Button onClick={() => void distinguish(pair)}>Two people</Button>
              <Button onClick={() => setMerging(pair)}>Merge…</Button>
            </div>
          </li>
        ))}
      </ul>
    );
  }

  const shown = data && data.total > data.pairs.length ? `The likeliest ${data.pairs.length} of ` : '';
  return (
    <Page
      title="Duplicates"
      description="Profiles that share a reference, an email, a phone, or a name and a birth date."
      actions={
        <Button loading={isFetching} onClick={() => void refetch()}>
          Search again
        </Button>
      }
    >
      <Panel flush title={data?.total ? `${shown}${formatNumber(data.total)} to review` : undefined}>
        {content()}
      </Panel>
      {merging && <MergeDialog a={merging.a} b={merging.b} onClose={() => setMerging(undefined)} />}
    </Page>
  );
}
