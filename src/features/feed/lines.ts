import type { LogEvent } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { Reading } from '@/store/feedReader';

/** One row of the feed. `key` names it for as long as it is listed. */
export type Line = { key: string; event: LogEvent } & (
  | { kind: 'event' }
  | { kind: 'import'; counts: [type: string, count: number][]; expanded: boolean }
  /** A row inside an expanded import. */
  | { kind: 'part'; type: string; count: number }
);

export function linesOf(
  { events, imports }: Pick<Reading, 'events' | 'imports'>,
  opened: readonly Id[],
): Line[] {
  return events.flatMap((event): Line[] => {
    const key = String(event.seq);
    const tally = imports[event.batch];
    if (!tally) return [{ kind: 'event', key, event }];
    const counts = Object.entries(tally).sort(([, a], [, b]) => b - a);
    const expanded = opened.includes(event.batch);
    const parts = counts.map(([type, count]): Line => ({
      kind: 'part',
      key: key + type,
      event,
      type,
      count,
    }));
    return [{ kind: 'import', key, event, counts, expanded }, ...(expanded ? parts : [])];
  });
}
