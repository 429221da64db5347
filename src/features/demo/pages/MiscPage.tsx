import { Button, Progress } from 'antd';
import { type ReactNode, useState } from 'react';
import { STAGES } from '@/domain/match';
import { PROFILE_STATUSES } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import { addDays, HOUR_MS, toInstant } from '@/domain/time';
import { Example, Guide } from '@/features/demo/guide/Guide';
import styles from '@/features/demo/guide/Guide.module.css';
import { ANNA, BEN, MARIA } from '@/features/demo/samples/people';
import { Due } from '@/ui/desk/deadlines';
import { Pair } from '@/ui/desk/Pair';
import { Facts } from '@/ui/layout/Facts';
import { PanelGrid } from '@/ui/layout/Panel';
import { formatCompact, formatNumber, formatPercent } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonLine } from '@/ui/people/PersonLine';
import { Inline } from '@/ui/request/Layouts';
import { StatusTag } from '@/ui/tags/Tag';
import type { Tone } from '@/ui/theme/palette';
import { DateText, RelativeTime } from '@/ui/time/Times';
import { useClockDate } from '@/ui/time/useClockDate';

const MEANINGS: Record<Tone, string> = {
  accent: 'the next step',
  good: 'a like, done',
  match: 'two likes',
  info: 'under way',
  warning: 'due, paused',
  danger: 'overdue, refused',
  neutral: 'a pass, closed',
};

const EARLIER = toInstant(Date.now() - 3 * HOUR_MS);
const GRANTED = 6;

function Credits(): ReactNode {
  const [used, setUsed] = useState(3);
  return (
    <>
      <p role="status">
        Anna has used {used} of {GRANTED} introductions.
      </p>
      <Progress
        aria-label="Introductions used"
        status="normal"
        showInfo={false}
        percent={(used / GRANTED) * 100}
      />
      <Inline>
        <Button disabled={used === GRANTED} onClick={() => setUsed(used + 1)}>
          Use one
        </Button>
        <Button disabled={used === 0} onClick={() => setUsed(used - 1)}>
          Give one back
        </Button>
      </Inline>
    </>
  );
}

export default function MiscPage(): ReactNode {
  const today = useClockDate();
  const people = [
    { label: 'In the pool', value: <PersonChip id={ANNA.id} /> },
    { label: 'Staff', value: <PersonChip id={MARIA.id} staff /> },
    { label: 'Erased', value: <PersonChip id="erased" /> },
    { label: 'In a search', value: <PersonLine profile={BEN} /> },
    { label: 'A match', value: <Pair a={ANNA.id} b={BEN.id} /> },
  ];
  const values = [
    { label: 'A moment', value: <RelativeTime at={EARLIER} /> },
    { label: 'A day', value: <DateText date={ANNA.birthDate} /> },
    { label: 'A deadline', value: <Due date={addDays(today, -2)} today={today} /> },
    { label: 'Numbers', value: [formatNumber(12480), formatCompact(12480), formatPercent(0.42)].join(' · ') },
    { label: 'Unknown', value: '' },
  ];
  return (
    <Guide>
      <Example title="Colours with a meaning" uses="data-tone">
        <ul className={styles.swatches}>
          {Object.entries(MEANINGS).map(([tone, meaning]) => (
            <li key={tone} data-tone={tone}>
              {capitalise(tone)} <small>{meaning}</small>
            </li>
          ))}
        </ul>
      </Example>
      <PanelGrid>
        <Example title="Statuses and stages" uses="StatusTag">
          {[PROFILE_STATUSES, STAGES].map((statuses) => (
            <Inline key={statuses[0]}>
              {statuses.map((status) => (
                <StatusTag key={status} status={status} />
              ))}
            </Inline>
          ))}
        </Example>
        <Example title="Progress" uses="Progress">
          <Credits />
        </Example>
        <Example title="People" uses="PersonChip">
          <Facts facts={people} />
        </Example>
        <Example title="Times and numbers" uses="RelativeTime">
          <Facts facts={values} />
        </Example>
      </PanelGrid>
    </Guide>
  );
}
