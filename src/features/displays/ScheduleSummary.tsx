import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Scene } from '@/domain/cockpit/scene';
import { minuteOf } from '@/domain/counters';
import type { Display, Slot } from '@/domain/display';
import { minutesOpen } from '@/domain/openingHours';
import { listOf } from '@/domain/text';
import { MINUTE_MS } from '@/domain/time';
import { wallClockMs } from '@/domain/zonedTime';
import { useAppSelector, useNow } from '@/store/hooks';
import { selectTimeZone } from '@/store/selectors';
import { useDraft } from '@/store/useDraft';
import { Tag } from '@/ui/tags/Tag';
import styles from './Displays.module.css';
import { NEW_SLOT, ScheduleDialog } from './ScheduleDialog';

const hoursText = ({ days, from, to }: Slot): string =>
  `${days.length === 7 ? 'Every day' : days.join(', ')}, ${from === '00:00' && to === from ? 'all day' : `${from} to ${to}`}`;

export function ScheduleSummary({
  display,
  scenes,
}: {
  display: Display;
  scenes: readonly Scene[];
}): ReactNode {
  const [draft, setDraft] = useDraft<Slot[]>(`display/${display.id}/slots`);
  const wallMinute = minuteOf(wallClockMs(useNow(MINUTE_MS), useAppSelector(selectTimeZone)));
  const slots = display.slots ?? [];
  const due = slots.find((slot) => minutesOpen(slot, wallMinute) !== undefined);
  const namesOf = (slot: Slot): string[] =>
    slot.scenes.flatMap((key) => scenes.find((scene) => scene.key === key)?.name ?? []);
  return (
    <div className={styles.summary}>
      <ul>
        {slots.length === 0 && <li>The same scenes at all hours.</li>}
        {slots.map((slot, index) => (
          <li key={index}>
            {hoursText(slot)}: <strong>{listOf(namesOf(slot), 'and')}</strong>{' '}
            {slot === due && <Tag tone="good">Now</Tag>}
          </li>
        ))}
      </ul>
      <Button onClick={() => setDraft(slots.length > 0 ? slots : [NEW_SLOT])}>Schedule</Button>
      {draft && <ScheduleDialog display={display} scenes={scenes} slots={draft} onChange={setDraft} />}
    </div>
  );
}
