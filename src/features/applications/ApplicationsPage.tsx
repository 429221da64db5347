import type { ReactNode } from 'react';
import { useRows } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { Hint } from '@/ui/request/Layouts';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import { Applicant } from './Applicant';
import styles from './Applications.module.css';
import { JoinSettings } from './JoinSettings';

const SHOWN = 20;

function Queue(): ReactNode {
  const {
    rows,
    total = 0,
    failure,
  } = useRows({ collection: 'applications', sort: ['created'], perPage: SHOWN, counted: true });
  if (!rows) return <Awaited what="The queue" failure={failure} />;
  if (rows.length === 0) {
    return (
      <Panel>
        <Empty title="Nobody is waiting">
          People who fill in the join form wait here until you accept them.
        </Empty>
      </Panel>
    );
  }
  return (
    <>
      {rows.map(({ answers, ...row }) => answers && <Applicant key={row.id} {...row} answers={answers} />)}
      {total > SHOWN && <Hint>These are the oldest of {total}. The others move up as you work.</Hint>}
    </>
  );
}

export default function ApplicationsPage(): ReactNode {
  return (
    <Page
      title="Applications"
      description="People who asked to join. Nobody enters the pool until you accept them."
    >
      <div className={styles.columns}>
        <div className={styles.queue}>
          <Queue />
        </div>
        <JoinSettings />
      </div>
    </Page>
  );
}
