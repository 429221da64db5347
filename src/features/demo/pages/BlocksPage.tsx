import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { addDays } from '@/domain/time';
import { Example, Guide } from '@/features/demo/guide/Guide';
import styles from '@/features/demo/guide/Guide.module.css';
import { ProfileFacts } from '@/features/demo/people/ProfileViews';
import { sampleActivity, SWIPE_BARS } from '@/features/demo/samples/activity';
import { LATEST } from '@/features/demo/samples/events';
import { ANNA, CLARA, ELODIE, IDA } from '@/features/demo/samples/people';
import { EventList } from '@/features/demo/samples/Samples';
import { TimeChart } from '@/ui/chart/TimeChart';
import { COUNTER_LOOKS } from '@/ui/counters';
import { Due } from '@/ui/desk/deadlines';
import { Figure, FigureRow } from '@/ui/layout/Figure';
import { PanelGrid } from '@/ui/layout/Panel';
import { Avatar } from '@/ui/people/Avatar';
import { Item, Items } from '@/ui/request/Layouts';
import { Empty } from '@/ui/states/States';
import { useClockDate } from '@/ui/time/useClockDate';

const ACTIVITY = sampleActivity(14);

const TASKS = [
  { person: ANNA, task: 'Send her next introduction', inDays: -7 },
  { person: CLARA, task: 'Ask how the date went', inDays: 0 },
  { person: IDA, task: 'Talk about extending her term', inDays: 2 },
  { person: ELODIE, task: 'Book the photo shoot', inDays: 5 },
];

function Agenda(): ReactNode {
  const today = useClockDate();
  const [open, setOpen] = useState(TASKS);
  if (open.length === 0) {
    return (
      <Empty title="Nothing is due" action={<Button onClick={() => setOpen(TASKS)}>Start again</Button>} />
    );
  }
  return (
    <Items>
      {open.map(({ person, task, inDays }) => (
        <Item
          key={task}
          picture={<Avatar id={person.id} name={person.name} size="medium" />}
          title={person.name}
          note={task}
        >
          <Due date={addDays(today, inDays)} today={today} />
          <Button onClick={() => setOpen(open.filter((other) => other.task !== task))}>Done</Button>
        </Item>
      ))}
    </Items>
  );
}

export default function BlocksPage(): ReactNode {
  return (
    <Guide>
      <FigureRow>
        {(['profiles', 'swipes', 'likes', 'matches'] as const).map((name) => (
          <Figure
            key={name}
            {...COUNTER_LOOKS[name]}
            href="/demo/chart"
            value={ACTIVITY[name].at(-1)}
            note={`today, ${ACTIVITY[name].at(-2)} yesterday`}
          />
        ))}
      </FigureRow>
      <PanelGrid>
        <Example title="Due" uses="Items, Due">
          <Agenda />
        </Example>
        <Example title="Latest" uses="EventLine" flush>
          <EventList events={LATEST} />
        </Example>
        <Example title={ANNA.name} uses="Facts">
          <ProfileFacts profile={ANNA} />
        </Example>
        <Example title="Two weeks" uses="TimeChart">
          <div className={styles.chart}>
            <TimeChart
              label="Swipes and likes a day"
              lines={SWIPE_BARS}
              data={[ACTIVITY.times, ACTIVITY.swipes, ACTIVITY.likes]}
            />
          </div>
        </Example>
      </PanelGrid>
    </Guide>
  );
}
