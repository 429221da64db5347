import type { LogEvent } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { Person } from '@/domain/person';
import { BYTE_ORDER_MARK, csvLines } from '@/domain/spreadsheet';
import { toEpochMs } from '@/domain/time';
import { sentenceOf } from '@/ui/events/sentences';
import { formatInZone } from '@/ui/time/formats';

export const csvHeader = (timeZone: string): string =>
  BYTE_ORDER_MARK +
  csvLines([
    ['seq', `time (${timeZone})`, 'type', 'event', 'by', 'people', 'record', 'import', 'before', 'after'],
  ]);

export function csvRows(events: readonly LogEvent[], people: readonly Person[], timeZone: string): string {
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const nameOf = (id: Id | undefined): string => (id ? (names.get(id) ?? 'Removed person') : '');
  const rowOf = (event: LogEvent): unknown[] => [
    event.seq,
    formatInZone(toEpochMs(event.at), timeZone, 'YYYY-MM-DD HH:mm:ss'),
    event.type,
    sentenceOf(event).replace(
      /\{(\w+)\}/g,
      (_, place: string) =>
        nameOf(place === 'staff' ? event.record : event.people?.[Number(place)]) || 'someone',
    ),
    nameOf(event.actor),
    event.people?.join(' '),
    event.record,
    event.batch,
    event.before && JSON.stringify(event.before),
    event.data && JSON.stringify(event.data),
  ];
  return csvLines(events.map(rowOf));
}
