import type { Id } from '@/domain/ids';
import type { Instant } from '@/domain/time';

/** What one kind of record adds to a timeline. */
export interface Source<Entry extends { at: Instant }> {
  entries: Entry[];
  /** It has older rows that were not read, so nothing before this time is known in full. */
  horizon?: Instant;
  state: 'loading' | 'whole' | 'partial';
}

/** Newest first, and only as far back as every source reaches, so that "Show earlier" fills no gap above it. */
export function mergeSources<Entry extends { at: Instant; key: Id }>(
  sources: readonly Source<Entry>[],
  size: number,
): { entries: Entry[]; hasMore: boolean } {
  const horizon =
    sources
      .map((source) => source.horizon ?? '')
      .sort()
      .at(-1) ?? '';
  const known = sources
    .flatMap((source) => source.entries)
    .filter(({ at }) => at >= horizon)
    .sort((a, b) => b.at.localeCompare(a.at));
  return { entries: known.slice(0, size), hasMore: horizon !== '' || known.length > size };
}
