import { useEffect } from 'react';
import { busyChanged } from './device';
import { useAppDispatch } from './hooks';

/** While `busy`, a new version does not reload the page. For work that no draft can hold, such as an import. */
export function useBusy(busy: boolean): void {
  const dispatch = useAppDispatch();
  useEffect(() => {
    if (!busy) return undefined;
    dispatch(busyChanged(1));
    return () => void dispatch(busyChanged(-1));
  }, [dispatch, busy]);
}
