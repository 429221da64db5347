import { type AnyRow, COLLECTION_NAMES, type CollectionName } from '@/domain/collections';
import { type Bucket, bucketsOf } from '@/domain/counters';
import { type Cursor, kindOf, LOG_START, type LogEvent, rowAfter } from '@/domain/event';
import type { Id } from '@/domain/ids';
import { MINUTE_MS, toInstant } from '@/domain/time';

/** Names a bucket in a way that also reads well in a report. */
export const bucketName = ([name, span, minute]: Bucket): string =>
  span === 0 ? `${name} total` : `${name} for ${span} min from ${toInstant(minute * MINUTE_MS)}`;

/** The tables and counters as the log alone says they are at `cursor`. */
export class Replay {
  cursor: Cursor = LOG_START;
  readonly buckets = new Map<string, number>();
  /** By id: the `seq` at which a swipe got its decision about its pair, or a suggestion last changed. */
  readonly decidedAt = new Map<Id, number>();
  readonly tables = Object.fromEntries(COLLECTION_NAMES.map((name) => [name, new Map()])) as Record<
    CollectionName,
    Map<Id, AnyRow>
  >;

  apply(event: LogEvent): void {
    this.cursor = { seq: event.seq, tag: event.tag };
    for (const bucket of event.counts.flatMap(bucketsOf)) {
      const name = bucketName(bucket);
      this.buckets.set(name, (this.buckets.get(name) ?? 0) + bucket[3]);
    }
    const collection = kindOf(event)?.collection;
    if (!collection || !event.record) return;
    const { data, before } = event;
    if (collection === 'suggestions' || (collection === 'swipes' && data?.decision))
      this.decidedAt.set(event.record, event.seq);
    // A merge moves a swipe to a pair whose suggestion it never answered.
    if (collection === 'swipes' && (before?.swiper || before?.target)) this.decidedAt.delete(event.record);
    const table = this.tables[collection];
    const row = rowAfter(table.get(event.record), event);
    if (row) table.set(event.record, row);
    else table.delete(event.record);
  }
}
