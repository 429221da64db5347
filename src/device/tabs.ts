import {
  defer,
  distinctUntilChanged,
  firstValueFrom,
  fromEvent,
  map,
  merge,
  Observable,
  of,
  startWith,
} from 'rxjs';

export const visibility = (): Observable<boolean> =>
  defer(() =>
    fromEvent(document, 'visibilitychange').pipe(
      startWith(null),
      map(() => document.visibilityState === 'visible'),
      distinctUntilChanged(),
    ),
  );

/**
 * False while another tab holds the lock, then true for as long as this one stays subscribed. Browsers
 * offer locks only on HTTPS and localhost; elsewhere every tab acts for itself.
 */
export function holdLock(name: string): Observable<boolean> {
  if (!('locks' in navigator)) return of(true);
  return new Observable((subscriber) => {
    const done = new AbortController();
    const released = new Promise((resolve) => done.signal.addEventListener('abort', resolve));
    subscriber.next(false);
    navigator.locks
      .request(name, { signal: done.signal }, () => {
        subscriber.next(true);
        return released;
      })
      .catch((error: unknown) => done.signal.aborted || subscriber.error(error));
    return () => done.abort();
  });
}

export interface TabChannel<Message> {
  /** From the other tabs only. */
  messages: Observable<Message>;
  post(message: Message): void;
  close(): void;
}

export function openChannel<Message>(name: string): TabChannel<Message> {
  const channel = new BroadcastChannel(name);
  return {
    messages: fromEvent<MessageEvent<Message>>(channel, 'message').pipe(map(({ data }) => data)),
    post: (message) => channel.postMessage(message),
    close: () => channel.close(),
  };
}

/** Rejects as the page is left. A browser may keep it frozen for Back, and its work would then never end. */
function untilLeft<Result>(work: Promise<Result>): Promise<Result> {
  const left = fromEvent(window, 'pagehide').pipe(
    map((): never => {
      throw new Error('The page was left.');
    }),
  );
  return firstValueFrom(merge(work, left));
}

/** Runs `work` while no other tab runs work under the same name. */
export const exclusively = <Result>(name: string, work: () => Promise<Result>): Promise<Result> =>
  'locks' in navigator ? navigator.locks.request(name, () => untilLeft(work())) : work();
