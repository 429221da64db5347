import { useEffect, useRef, useState } from 'react';
import type { Failure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import type { Part } from '@/protocol/suggestions';
import { useBusy } from '@/store/useBusy';

export interface Parts<Reply> {
  state: 'idle' | 'running' | 'ended';
  replies: readonly Reply[];
  problem?: string;
  start(): void;
  /** Ends after the part that is under way. What is done stays done. */
  stop(): void;
}

/** Runs work that the server does a part a request. Leaving the screen stops it. */
export function useParts<Reply extends Part>(ask: (after: Id) => Promise<Reply>): Parts<Reply> {
  const [progress, setProgress] = useState<Omit<Parts<Reply>, 'start' | 'stop'>>({
    state: 'idle',
    replies: [],
  });
  const wanted = useRef(false);
  useEffect(() => () => void (wanted.current = false), []);
  useBusy(progress.state === 'running');

  async function run(): Promise<void> {
    let replies: Reply[] = [];
    wanted.current = true;
    try {
      do {
        setProgress({ state: 'running', replies });
        replies = [...replies, await ask(replies.at(-1)?.next ?? '')];
      } while (wanted.current && replies.at(-1)?.next);
      setProgress({ state: 'ended', replies });
    } catch (error) {
      setProgress({ state: 'ended', replies, problem: (error as Failure).message });
    }
  }
  return { ...progress, start: () => void run(), stop: () => void (wanted.current = false) };
}

export const totalOf = <Field extends string>(
  replies: readonly Record<Field, number>[],
  field: Field,
): number => replies.reduce((sum, reply) => sum + reply[field], 0);
