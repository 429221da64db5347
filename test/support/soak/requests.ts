import { setTimeout as pause } from 'node:timers/promises';
import type PocketBase from 'pocketbase';
import type { ClientResponseError } from 'pocketbase';
import { newId } from '@/domain/ids';
import { WRITE_ID_HEADER } from '@/protocol/log';
import { clientFor } from '../server';

const TIMEOUT_MS = 10_000;
const RETRY_MS = 700;

/** Scripts begin no new work while this much is unanswered, or a slow machine would never catch up. */
const MOST_UNANSWERED = 40;

/** No reply came, or the proxy's own. Any other failure is the server's, and fails the soak. */
const WORTH_REPEATING = [0, 502];

export type Requests = ReturnType<typeof trackRequests>;

/** Sends as a careful script does: again until it is acknowledged, and then never again. */
export function trackRequests() {
  const open = new Set<Promise<unknown>>();
  const failures: string[] = [];
  const counts = { acknowledged: 0, repeats: 0 };
  let isStopped = false;

  async function insist(client: PocketBase, path: string, body: object, headers: Record<string, string>) {
    for (;;) {
      try {
        const signal = AbortSignal.timeout(TIMEOUT_MS);
        const reply = await client.send(path, { method: 'POST', body, headers, signal });
        counts.acknowledged += 1;
        return reply;
      } catch (error) {
        const { status, response } = error as ClientResponseError;
        if (isStopped || !WORTH_REPEATING.includes(status))
          throw new Error(`${path} answered ${status}: ${JSON.stringify(response)}`, { cause: error });
        counts.repeats += 1;
        await pause(RETRY_MS);
      }
    }
  }

  return {
    counts,
    /** For a request that is safe to repeat as it is. */
    post: (client: PocketBase, path: string, body: object) => insist(client, path, body, {}),
    /** For one that needs an `Idempotency-Key` to be so. */
    postOnce: (client: PocketBase, path: string, body: object = {}) =>
      insist(client, path, body, { [WRITE_ID_HEADER]: newId() }),
    /** Lets work go on in the background, until `settled` waits for it. */
    begin(work: Promise<unknown>) {
      const ended: Promise<unknown> = work
        .catch((error) => failures.push(String(error)))
        .finally(() => open.delete(ended));
      open.add(ended);
    },
    async haveRoom() {
      while (open.size > MOST_UNANSWERED) await Promise.race(open);
    },
    async settled() {
      await Promise.all(open);
      expect(failures).toEqual([]);
    },
    stop: () => void (isStopped = true),
  };
}

/** The same account, at another address. */
export function through(url: string, { authStore: { token, record } }: PocketBase): PocketBase {
  const client = clientFor(url);
  client.authStore.save(token, record);
  return client;
}
