import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { addDays, type CalendarDate } from '@/domain/time';
import { type Intent, withEffect } from '@/domain/write';
import { actionOf } from '@/protocol/endpoint';
import { INTRODUCTIONS_API, type Snooze as Request } from '@/protocol/introductions';
import { useWrite } from '@/records/useWrite';
import { useToday } from '@/store/hooks';

const SPANS = [
  { days: 1, words: 'until tomorrow' },
  { days: 3, words: 'for 3 days' },
  { days: 7, words: 'for a week' },
  { days: 30, words: 'for 30 days' },
];

interface Props {
  collection: Request['collection'];
  row: { id: Id; snoozedUntil?: CalendarDate };
}

export function Snooze({ collection, row: { id: record, snoozedUntil = '' } }: Props): ReactNode {
  const [write] = useWrite();
  const today = useToday();
  const setTo = (until: CalendarDate): Intent =>
    withEffect(actionOf(INTRODUCTIONS_API.snooze, { collection, record, until }), collection, record, {
      snoozedUntil: until,
    });
  const change = (until: CalendarDate, done: string): void =>
    void write(setTo(until), { label: 'Snooze a line on Home', done, undo: setTo(snoozedUntil) });
  if (snoozedUntil > today) return <Button onClick={() => change('', 'Back on the list')}>Bring back</Button>;
  const items = SPANS.map(({ days, words }) => ({
    key: days,
    label: `Snooze ${words}`,
    onClick: () => change(addDays(today, days), `Snoozed ${words}`),
  }));
  return (
    <Dropdown trigger={['click']} menu={{ items }}>
      <Button type="text">Snooze</Button>
    </Dropdown>
  );
}
