import type { ReactNode } from 'react';
import type { Evening } from '@/domain/evenings/evening';
import { toEpochMs } from '@/domain/time';
import { Tag } from '@/ui/tags/Tag';
import type { Tone } from '@/ui/theme/palette';
import { useCalendar } from '@/ui/time/calendar';
import { formatInZone } from '@/ui/time/formats';

const EVENING_WORDS: Record<Evening['status'], [string, Tone]> = {
  planned: ['Planned', 'info'],
  running: ['Under way', 'good'],
  closed: ['To release', 'warning'],
  released: ['Released', 'neutral'],
};

export function EveningTag({ status }: Pick<Evening, 'status'>): ReactNode {
  // An evening that was planned offline has no status yet.
  const [word, tone] = EVENING_WORDS[status || 'planned'];
  return <Tag tone={tone}>{word}</Tag>;
}

export function WhenAndWhere({ startsAt, place }: Pick<Evening, 'startsAt' | 'place'>): ReactNode {
  const { timeZone, dateFormat } = useCalendar();
  return (
    <>
      <time>{formatInZone(toEpochMs(startsAt), timeZone, `ddd ${dateFormat} HH:mm`)}</time>
      {place && (
        <>
          {' '}
          · <bdi>{place}</bdi>
        </>
      )}
    </>
  );
}
