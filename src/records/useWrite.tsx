import { App, Button } from 'antd';
import { useState } from 'react';
import type { Failure } from '@/domain/failure';
import { type Id, newId } from '@/domain/ids';
import type { Intent } from '@/domain/write';
import type { WriteOutcome } from '@/store/ports';
import { useSubmit } from '@/store/writes';

const QUEUED = 'The server cannot be reached. This is kept on this device and will be sent when it is back.';

const UNDO_SECONDS = 8;

interface Announcement {
  /** Names the write while it waits: "Pause 3 profiles". */
  label: string;
  /** Said once the server has it: "Paused 3 profiles". */
  done: string | (() => Promise<string>);
  undo?: Intent;
  /** The write's own, for a caller that has to know it. */
  id?: Id;
}

/** Says how a write went, and never claims "saved" for one that only waits on this device. */
export function useAnnounce(): (outcome: WriteOutcome, done: string) => void {
  const { message } = App.useApp();
  return (outcome, done) => void (outcome === 'saved' ? message.success(done) : message.info(QUEUED, 6));
}

export interface WriteState {
  isLoading: boolean;
  isSuccess: boolean;
  data?: WriteOutcome;
  /** Why the last write was refused. */
  error?: Failure;
}

/** Resolves to whether the write was saved or queued. */
export type SendWrite = (intent: Intent, wording: string | Announcement) => Promise<boolean>;

const IDLE: WriteState = { isLoading: false, isSuccess: false };

/**
 * For a change made with one tap. Given an `Announcement`, it says in a notice how the write went. Given a
 * label alone it says nothing, and the caller shows the state in place.
 */
export function useWrite(): [SendWrite, WriteState] {
  const submit = useSubmit();
  const [state, setState] = useState(IDLE);
  const announce = useAnnounce();
  const { message } = App.useApp();

  function offerUndo(undo: Intent, label: string, done: string): void {
    const key = newId();
    // The button can still be tapped while its notice fades.
    let isTakenBack = false;
    const takeBack = (): void => {
      if (isTakenBack) return;
      isTakenBack = true;
      message.destroy(key);
      void send(undo, { label: `Undo: ${label}`, done: 'Undone' });
    };
    const content = (
      <>
        {done}{' '}
        <Button type="link" onClick={takeBack}>
          Undo
        </Button>
      </>
    );
    void message.success({ key, content, duration: UNDO_SECONDS });
  }

  async function send(intent: Intent, wording: string | Announcement): Promise<boolean> {
    const isQuiet = typeof wording === 'string';
    setState({ ...IDLE, isLoading: true });
    try {
      const outcome = await (isQuiet ? submit(intent, wording) : submit(intent, wording.label, wording.id));
      setState({ ...IDLE, isSuccess: true, data: outcome });
      if (isQuiet) return true;
      const { label, done, undo } = wording;
      const said = typeof done === 'string' ? done : outcome === 'saved' ? await done() : '';
      if (undo && outcome === 'saved') offerUndo(undo, label, said);
      else announce(outcome, said);
      return true;
    } catch (error) {
      setState({ ...IDLE, error: error as Failure });
      if (!isQuiet) void message.error((error as Failure).message, 6);
      return false;
    }
  }
  return [send, state];
}
