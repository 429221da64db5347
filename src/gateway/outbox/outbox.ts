// Every write is stored before it is sent, online or not, and removed only once the server has confirmed it.
// A crash at any point in between means that it is sent again, which its id makes harmless.
import {
  BehaviorSubject,
  catchError,
  concatMap,
  defer,
  EMPTY,
  filter,
  firstValueFrom,
  ignoreElements,
  map,
  merge,
  type Observable,
  of,
  repeat,
  startWith,
  Subject,
  tap,
  timer,
} from 'rxjs';
import type { OutboxStorage } from '@/device/outboxStorage';
import type { AnyRow } from '@/domain/collections';
import type { Failure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import { isWaiting, type OutboxEntry } from '@/domain/outbox';
import { sameValue } from '@/domain/values';
import type { Write } from '@/domain/write';
import { delayAfter, oneAtATime } from '@/gateway/pacing';
import type { WriteOutcome } from '@/store/ports';
import { folded, isOnSameRecord, overtaken, rebased } from './sameRecord';

export type Delivery =
  /** Nothing is known about the write, so it and all behind it wait. */
  | 'later'
  /** Saved. `row` is the record as the server has it now, if the reply said. */
  | { row?: AnyRow }
  /** `toReview` is the write in the form in which it can be sent again, if that is another. */
  | { refusal: Failure; toReview?: Write };

export interface OutboxParts {
  owner: Id;
  storage: OutboxStorage;
  deliver(write: Write): Promise<Delivery>;
  /** Keeps other tabs from sending meanwhile. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result>;
  otherTabs: { changes: Observable<unknown>; tell(): void };
}

export interface Outbox {
  /** Oldest first. Subscribing is what makes the outbox run. */
  entries: Observable<OutboxEntry[]>;
  /** Rejects with the refusal if that comes while the caller still waits, and with the storage's own error. */
  write(write: Write): Promise<WriteOutcome>;
  /** Sends `next` in the place of a refused write; without `next`, gives the write up. */
  resolveRefusal(refused: Id, next?: Write): Promise<void>;
}

/** After this a form stops waiting for its answer, and a refusal goes to the review list instead. */
const FORM_WAITS_MS = 5000;

export function createOutbox({ owner, storage, deliver, exclusively, otherTabs }: OutboxParts): Outbox {
  const changedHere = new Subject<void>();
  const stuck = new BehaviorSubject(false);
  const changes = merge(changedHere, otherTabs.changes);
  const entryFor = (write: Write): OutboxEntry => ({ version: 1, owner, write, queuedAt: Date.now() });
  let running = false;

  async function change(work: Promise<void>): Promise<void> {
    await work;
    changedHere.next();
    otherTabs.tell();
  }

  /** The saved entry goes last, so that a crash on the way repeats all of this. */
  async function settleSaved({ write }: OutboxEntry, others: OutboxEntry[], row?: AnyRow): Promise<void> {
    if (row)
      for (const entry of others) {
        const next = isWaiting(entry)
          ? { ...entry, write: rebased(entry.write, write, row) }
          : overtaken(entry, write, row);
        if (!sameValue(next, entry)) await storage.replace(entry.write.id, next);
      }
    await storage.replace(write.id);
  }

  /** A later write to the same record may correct a refused one or take it back, and leave nothing to review. */
  async function settleRefused(
    entry: OutboxEntry,
    behind: OutboxEntry[],
    refusal: Failure,
    toReview = entry.write,
  ): Promise<void> {
    const { write } = entry;
    for (const { write: later } of behind) {
      if (later.kind === 'delete') return storage.replace(write.id);
      const both = folded(write, later);
      if (!both) continue;
      await storage.replace(write.id, { ...entry, write: both });
      return storage.replace(later.id);
    }
    await storage.replace(write.id, { ...entry, write: toReview, refusal });
  }

  /** True when nothing waits any more. */
  async function sendAll(): Promise<boolean> {
    for (;;) {
      const entry = (await storage.list()).find(isWaiting);
      const delivery = entry && running ? await deliver(entry.write) : undefined;
      stuck.next(delivery === 'later');
      if (!entry || !delivery) return true;
      if (delivery === 'later') return false;
      const others = (await storage.list()).filter(
        ({ write }) => write.id !== entry.write.id && isOnSameRecord(write, entry.write),
      );
      await change(
        'refusal' in delivery
          ? settleRefused(entry, others.filter(isWaiting), delivery.refusal, delivery.toReview)
          : settleSaved(entry, others, delivery.row),
      );
    }
  }

  const sendUntilEmpty = defer(() => {
    let failures = 0;
    return defer(() => exclusively(sendAll)).pipe(
      catchError(() => of(false)),
      tap((emptied) => (failures = emptied ? 0 : failures + 1)),
      repeat({ delay: () => (failures > 0 ? timer(delayAfter(failures)) : EMPTY) }),
    );
  });

  const listing = changes.pipe(
    startWith(undefined),
    oneAtATime(() => defer(() => storage.list()).pipe(catchError(() => EMPTY)), 0),
  );

  const sending = changes.pipe(
    startWith(undefined),
    oneAtATime(() => sendUntilEmpty, 0),
    ignoreElements(),
  );

  /** Read from the storage, because it may be another tab that sends it. */
  const answerTo = (write: Write): Observable<'saved' | { refusal: Failure }> =>
    listing.pipe(
      map((entries) => entries.find((entry) => entry.write.id === write.id)),
      concatMap((entry) =>
        !entry ? of('saved' as const) : entry.refusal ? of({ refusal: entry.refusal }) : EMPTY,
      ),
    );

  return {
    entries: defer(() => merge(listing, sending)).pipe(
      tap({ subscribe: () => (running = true), finalize: () => (running = false) }),
    ),
    async write(write) {
      await change(storage.add(entryFor(write)));
      const givesUp = merge(stuck.pipe(filter(Boolean)), timer(FORM_WAITS_MS)).pipe(
        map(() => 'later' as const),
      );
      const delivery = await firstValueFrom(merge(answerTo(write), givesUp));
      if (typeof delivery === 'string') return delivery === 'saved' ? 'saved' : 'queued';
      // The form still has the text, and shows the refusal beside it.
      await change(storage.replace(write.id));
      throw delivery.refusal;
    },
    resolveRefusal: (refused, next) => change(storage.replace(refused, next && entryFor(next))),
  };
}
