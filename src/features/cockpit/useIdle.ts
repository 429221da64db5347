import { useEffect, useState } from 'react';
import { fromEvent, map, merge, startWith, switchMap, timer } from 'rxjs';

const IDLE_MS = 3000;

/** True while nobody is using the pointer or the keys. */
export function useIdle(): boolean {
  const [isIdle, setIdle] = useState(true);
  useEffect(() => {
    const signs = merge(...['pointermove', 'pointerdown', 'keydown'].map((type) => fromEvent(window, type)));
    const untilIdle = timer(IDLE_MS).pipe(
      map(() => true),
      startWith(false),
    );
    const watching = signs.pipe(switchMap(() => untilIdle)).subscribe(setIdle);
    return () => watching.unsubscribe();
  }, []);
  return isIdle;
}
