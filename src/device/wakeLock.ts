import {
  catchError,
  concat,
  EMPTY,
  fromEvent,
  ignoreElements,
  map,
  merge,
  Observable,
  of,
  repeat,
  startWith,
  switchMap,
  take,
  tap,
  timer,
} from 'rxjs';
import { MINUTE_MS } from '@/domain/time';
import { visibility } from './tabs';

/** Emits once the lock is held, and completes when the browser takes it back. */
const lock = new Observable<void>((subscriber) => {
  navigator.wakeLock.request('screen').then(
    (sentinel) => {
      sentinel.onrelease = () => subscriber.complete();
      subscriber.add(() => void sentinel.release());
      subscriber.next();
    },
    (refusal: unknown) => subscriber.error(refusal),
  );
});

const taps = (): Observable<Event> => merge(fromEvent(window, 'click'), fromEvent(window, 'keydown'));

/** Safari grants the lock only on a tap. Where it is refused even then, as in power saving, no tap is asked for. */
function holdLock(): Observable<boolean> {
  let wasTapped = false;
  const nextChance = merge(taps().pipe(map(() => true)), timer(MINUTE_MS).pipe(map(() => false))).pipe(
    take(1),
    tap((isTap) => (wasTapped ||= isTap)),
    ignoreElements(),
  );
  const attempt = lock.pipe(
    tap(() => (wasTapped = false)),
    map(() => false),
    catchError(() => of(!wasTapped)),
  );
  return concat(attempt, nextChance).pipe(repeat());
}

/** Keeps the screen on while subscribed, and tells whether that needs a tap. Browsers offer this only on HTTPS. */
export const keepAwake = (): Observable<boolean> =>
  'wakeLock' in navigator
    ? visibility().pipe(switchMap((isVisible) => (isVisible ? holdLock() : EMPTY)))
    : of(false);

export const keepAwakeInFullScreen = (): Observable<boolean> =>
  fromEvent(document, 'fullscreenchange').pipe(
    startWith(undefined),
    map(() => document.fullscreenElement),
    switchMap((element) => (element ? keepAwake() : of(false))),
  );
