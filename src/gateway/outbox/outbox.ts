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
import type { Failure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import { isWaiting, type OutboxEntry } from '@/domain/outbox';
import type { Write } from '@/domain/write';
import { delayAfter, oneAtATime } from '@/gateway/pacing';
import type { WriteOutcome } from '@/store/ports';

/** `later`: nothing is known about the write, so it and all behind it wait. */
export type Delivery = 'saved' | 'later' | { refusal: Failure };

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

  /** True when nothing waits any more. */
  async function sendAll(): Promise<boolean> {
    for (;;) {
      const entry = (await storage.list()).find(isWaiting);
      const delivery = entry && running ? await deliver(entry.write) : undefined;
      stuck.next(delivery === 'later');
      if (!entry || !delivery) return true;
      if (delivery === 'later') return false;
      await change(
        storage.replace(entry.write.id, delivery === 'saved' ? undefined : { ...entry, ...delivery }),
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
  const answerTo = (write: Write): Observable<Delivery> =>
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
