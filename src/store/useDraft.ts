import { useCallback } from 'react';
import { draftChanged } from './drafts';
import { useAppDispatch, useAppSelector } from './hooks';

/** Like `useState`, for text that must outlive a reload. The value is plain JSON; undefined discards it. */
export function useDraft<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const dispatch = useAppDispatch();
  const draft = useAppSelector((state) => state.drafts[key] as Value | undefined);
  const change = useCallback(
    (value: Value | undefined) => void dispatch(draftChanged({ key, value })),
    [dispatch, key],
  );
  return [draft, change];
}
