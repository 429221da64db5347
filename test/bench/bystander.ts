import { setTimeout } from 'node:timers/promises';
import type PocketBase from 'pocketbase';
import { timeMs } from './statistics';

/** A colleague who edits a profile four times a second. Stopping them gives their longest wait, in ms. */
export function keepWriting(client: PocketBase, profile: string) {
  let [running, longestMs] = [true, 0];
  const writing = (async () => {
    while (running) {
      const edit = () => client.collection('profiles').update(profile, { city: `Town ${Date.now()}` });
      longestMs = Math.max(longestMs, await timeMs(edit));
      await setTimeout(250);
    }
  })();
  return async () => {
    running = false;
    await writing;
    return Math.round(longestMs);
  };
}
