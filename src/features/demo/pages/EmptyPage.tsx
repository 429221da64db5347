import { Button, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import { Example, Guide } from '@/features/demo/guide/Guide';
import styles from '@/features/demo/guide/Guide.module.css';
import { LATEST } from '@/features/demo/samples/events';
import { EventList } from '@/features/demo/samples/Samples';
import { Empty, Failed, Loading } from '@/ui/states/States';

const STATES = ['Empty', 'Loading', 'Failed', 'Filled'] as const;

type State = (typeof STATES)[number];

export default function EmptyPage(): ReactNode {
  const [state, setState] = useState<State>('Empty');
  const fill = (): void => setState('Filled');
  const views: Record<State, ReactNode> = {
    Empty: (
      <Empty
        title="Nothing has happened yet"
        action={
          <Button type="primary" onClick={fill}>
            Add sample people
          </Button>
        }
      >
        Each swipe, match and edit appears here as it happens.
      </Empty>
    ),
    Loading: <Loading rows={6} />,
    Failed: (
      <Failed
        title="The feed could not be loaded"
        message="The server did not answer."
        action={<Button onClick={fill}>Try again</Button>}
      />
    ),
    Filled: <EventList events={LATEST} />,
  };
  return (
    <Guide>
      <Example title="Latest" uses="Empty, Loading, Failed" flush>
        <div className={styles.toolbar}>
          <Segmented aria-label="State" options={[...STATES]} value={state} onChange={setState} />
        </div>
        <div className={styles.stage}>{views[state]}</div>
      </Example>
    </Guide>
  );
}
