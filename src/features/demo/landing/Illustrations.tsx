import type { ReactNode } from 'react';
import styles from '@/features/demo/guide/Guide.module.css';
import { sampleActivity, SWIPE_BARS } from '@/features/demo/samples/activity';
import { LATEST } from '@/features/demo/samples/events';
import { ANNA, BEN, CLARA, ELODIE, HUGO, JONAS } from '@/features/demo/samples/people';
import { EventList } from '@/features/demo/samples/Samples';
import { TimeChart } from '@/ui/chart/TimeChart';
import { Pair } from '@/ui/desk/Pair';
import { Panel } from '@/ui/layout/Panel';
import { Item, Items } from '@/ui/request/Layouts';
import { StatusTag } from '@/ui/tags/Tag';

const { times, swipes, likes } = sampleActivity(21);

const MATCHES = [
  [CLARA, HUGO, 'matched', 'Release their contacts'],
  [ELODIE, JONAS, 'date set', 'Friday, 19:00'],
  [ANNA, BEN, 'second date', 'Both are keen'],
] as const;

/** The product's own components on sample people: one for each of the first sections of `landing.md`. */
export const ILLUSTRATIONS: readonly ReactNode[] = [
  <Panel title="Swipes and likes" aside="Sample data">
    <div className={styles.chart}>
      <TimeChart label="Sample swipes and likes a day" lines={SWIPE_BARS} data={[times, swipes, likes]} />
    </div>
  </Panel>,
  <Panel title="Live feed" aside="Sample people" flush>
    <EventList events={LATEST} />
  </Panel>,
  <Panel title="Matches" aside="Sample people">
    <Items>
      {MATCHES.map(([a, b, stage, note]) => (
        <Item key={stage} title={<Pair a={a.id} b={b.id} />} note={note}>
          <StatusTag status={stage} />
        </Item>
      ))}
    </Items>
  </Panel>,
];
