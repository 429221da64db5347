import { useState } from 'react';
import { type Failure, fieldErrorsOf } from '@/domain/failure';
import type { Intent } from '@/domain/write';
import { useSubmit } from './writes';

export interface QuickWrite {
  /** Resolves to whether the write was saved or queued. */
  send(intent: Intent, label: string): Promise<boolean>;
  busy: boolean;
  /** Why the last write was refused. */
  problem?: string;
}

/** For a change made with one tap, which has no form to show a refusal in. */
export function useQuickWrite(): QuickWrite {
  const submit = useSubmit();
  const [state, setState] = useState<Omit<QuickWrite, 'send'>>({ busy: false });
  async function send(intent: Intent, label: string): Promise<boolean> {
    setState({ busy: true });
    try {
      await submit(intent, label);
      setState({ busy: false });
      return true;
    } catch (error) {
      const failure = error as Failure;
      setState({ busy: false, problem: Object.values(fieldErrorsOf(failure))[0] ?? failure.message });
      return false;
    }
  }
  return { ...state, send };
}
