import { App, Button } from 'antd';
import type { Failure } from '@/domain/failure';
import { newId } from '@/domain/ids';
import type { Intent } from '@/domain/write';
import type { WriteOutcome } from '@/store/ports';
import { useSubmit } from '@/store/writes';

const QUEUED = 'The server cannot be reached. This is kept on this device and will be sent when it is back.';

const UNDO_SECONDS = 8;

interface Announcement {
  /** Names the write while it waits: "Pause 3 profiles". */
  label: string;
  /** Said once the server has it: "Paused 3 profiles". */
  done: string;
  undo?: Intent;
}

/** Says how a write went, and never claims "saved" for one that only waits on this device. */
export function useAnnounce(): (outcome: WriteOutcome, done: string) => void {
  const { message } = App.useApp();
  return (outcome, done) => void (outcome === 'saved' ? message.success(done) : message.info(QUEUED, 6));
}

/** For a write that has no form to show its outcome in. Resolves to false when it was refused. */
export function useAnnouncedSubmit(): (intent: Intent, announcement: Announcement) => Promise<boolean> {
  const submit = useSubmit();
  const announce = useAnnounce();
  const { message } = App.useApp();

  function offerUndo(undo: Intent, { label, done }: Announcement): void {
    const key = newId();
    const takeBack = (): void => {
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

  async function send(intent: Intent, announcement: Announcement): Promise<boolean> {
    try {
      const outcome = await submit(intent, announcement.label);
      if (announcement.undo && outcome === 'saved') offerUndo(announcement.undo, announcement);
      else announce(outcome, announcement.done);
      return true;
    } catch (error) {
      void message.error((error as Failure).message, 6);
      return false;
    }
  }
  return send;
}
