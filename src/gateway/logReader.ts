import { defer, map, mergeMap, type Observable, of, timeInterval } from 'rxjs';
import type { Cursor } from '@/domain/event';
import { ERASED } from '@/domain/privacy/records';
import { REALTIME } from '@/protocol/constants';
import type { EventsPage } from '@/protocol/log';
import { eventsPulled, snapshotTaken } from '@/store/actions';
import { restAfterPull } from './pacing';
import type { Transport } from './transport';

export type News = ReturnType<typeof snapshotTaken | typeof eventsPulled>;

export const isBehind = (news: News): boolean =>
  eventsPulled.match(news) && (news.payload.events.at(-1)?.seq ?? Infinity) < news.payload.head;

/** An erasure alters events that the store already holds, so a snapshot has to follow it. */
export const erases = ({ events }: EventsPage): boolean =>
  events.some(({ type, people }) => type === ERASED && people);

/** Keeps the cursor. It moves in the same tick as the action that it stands for, so a cancelled pull leaves no trace. */
export class LogReader {
  /** How long to leave the server to other screens after the last pull. */
  restMs = 0;
  private quickestMs = Infinity;

  constructor(
    private readonly transport: Transport,
    public cursor: Cursor | null,
  ) {}

  /** The next page, or a snapshot. Only one may run at a time. */
  readonly pull: Observable<News> = defer(() =>
    this.cursor ? this.pullAfter(this.cursor) : this.takeSnapshot(),
  );

  /** Moves past a page whose first event follows the cursor. */
  accept(page: EventsPage): News {
    const last = page.events.at(-1);
    if (last) this.cursor = { seq: last.seq, tag: last.tag };
    return eventsPulled({ ...page, receivedAt: Date.now() });
  }

  private takeSnapshot(): Observable<News> {
    return this.transport.snapshot().pipe(
      map((snapshot) => {
        this.cursor = { seq: snapshot.head, tag: snapshot.tag };
        return snapshotTaken({ ...snapshot, receivedAt: Date.now() });
      }),
    );
  }

  private pullAfter(after: Cursor): Observable<News> {
    return this.transport.events(after).pipe(
      timeInterval(),
      mergeMap(({ value: page, interval: tookMs }) => {
        this.quickestMs = Math.min(this.quickestMs, tookMs);
        this.restMs = restAfterPull(page.screens ?? 1, tookMs - this.quickestMs);
        if (page.reset || page.head - after.seq > REALTIME.farBehindEvents) return this.takeSnapshot();
        if (!erases(page)) return of(this.accept(page));
        // The page still goes first, for the rows that it deletes.
        const { seq } = page.events.at(-1) ?? after;
        const pulled = eventsPulled({ ...page, head: seq, receivedAt: Date.now() });
        return this.takeSnapshot().pipe(mergeMap((fresh) => of(pulled, fresh)));
      }),
    );
  }
}
