import type { Dispatch } from '@reduxjs/toolkit';
import { useCallback } from 'react';
import { type Id, newId } from '@/domain/ids';
import type { Intent } from '@/domain/write';
import { busyChanged } from './device';
import { useAppDispatch } from './hooks';
import type { Gateway, WriteOutcome } from './ports';

export type Submit = (intent: Intent, label: string, id?: Id) => Promise<WriteOutcome>;

export function sendWrite(
  intent: Intent & { label: string; id: Id },
  gateway: Gateway,
  dispatch: Dispatch,
): Promise<WriteOutcome> {
  // A reload between storing the write and clearing its form would invite sending it a second time.
  dispatch(busyChanged(1));
  return gateway.write(intent).finally(() => setTimeout(() => dispatch(busyChanged(-1))));
}

/**
 * For a form that shows a refusal by its fields; anything else uses `useWrite`. It rejects with a `Failure` when the server refuses at
 * once: `fieldErrorsOf` and `conflictsOf` read it. `label` names the write while it waits.
 */
export function useSubmit(): Submit {
  const dispatch = useAppDispatch();
  return useCallback(
    (intent, label, id = newId()) =>
      dispatch((_, __, { gateway }) => sendWrite({ ...intent, label, id }, gateway, dispatch)),
    [dispatch],
  );
}
