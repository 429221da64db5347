import { distinctUntilChanged, Observable } from 'rxjs';
import type { RootState } from '@/store/state';

export interface StateSource {
  getState(): RootState;
  subscribe(listener: () => void): () => void;
}

/** The current value of a part of the state, and each later one. */
export const watch = <Value>(store: StateSource, select: (state: RootState) => Value): Observable<Value> =>
  new Observable<Value>((subscriber) => {
    const unsubscribe = store.subscribe(() => subscriber.next(select(store.getState())));
    subscriber.next(select(store.getState()));
    return unsubscribe;
  }).pipe(distinctUntilChanged());
