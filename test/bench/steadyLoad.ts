import { setTimeout as pause } from 'node:timers/promises';

/** A clock that Node and the browser share. */
export const nowMs = () => performance.timeOrigin + performance.now();

/**
 * Starts `perSecond` requests a second, whether or not the earlier ones have been answered, and gives the
 * time at which each was sent.
 */
export async function sendSteadily(
  perSecond: number,
  seconds: number,
  send: (index: number) => Promise<unknown>,
) {
  const start = nowMs();
  const sentAt: number[] = [];
  const requests: Promise<unknown>[] = [];
  for (let index = 0; index < perSecond * seconds; index += 1) {
    await pause(start + (index * 1000) / perSecond - nowMs());
    sentAt.push(nowMs());
    requests.push(send(index));
  }
  await Promise.all(requests);
  return { sentAt, seconds: (nowMs() - start) / 1000 };
}
