import { EMPTY, fromEvent, map, Observable, repeat, retry, startWith, switchMap } from 'rxjs';
import { MINUTE_MS } from '@/domain/time';
import { visibility } from './tabs';

const lock = new Observable<never>((subscriber) => {
  navigator.wakeLock.request('screen').then(
    (sentinel) => {
      sentinel.onrelease = () => subscriber.complete();
      subscriber.add(() => void sentinel.release());
    },
    (refusal: unknown) => subscriber.error(refusal),
  );
});

/** Keeps the screen on while subscribed. Browsers offer this only on HTTPS, and take it back to save power. */
export const keepAwake = (): Observable<never> =>
  visibility().pipe(
    switchMap((isVisible) =>
      isVisible && isSecureContext
        ? lock.pipe(repeat({ delay: MINUTE_MS }), retry({ delay: MINUTE_MS }))
        : EMPTY,
    ),
  );

export const keepAwakeInFullScreen = (): Observable<never> =>
  fromEvent(document, 'fullscreenchange').pipe(
    startWith(undefined),
    map(() => document.fullscreenElement),
    switchMap((element) => (element ? keepAwake() : EMPTY)),
  );
