import { setTimeout as pause } from 'node:timers/promises';

/** A clock that Node and the browser share. */
export const nowMs = () => performance.timeOrigin + performance.now();

const FRAME_MS = 1000 / 60;

/** Ten requests a second are exactly six frames apart, and would all meet a screen at the same point of its frame. */
const withinFrameMs = (index: number) => ((index * Math.SQRT2) % 1) * FRAME_MS;

/**
 * Starts `perSecond` requests a second, whether or not the earlier ones have been answered, and gives the
 * time at which each was sent.
 */
export async function sendSteadily(
  perSecond: number,
  seconds: number,
  send: (index: number) => Promise<unknown>,
) {
  const [start, gapMs] = [nowMs(), 1000 / perSecond];
  const sentAt: number[] = [];
  const requests: Promise<unknown>[] = [];
  for (let index = 0; index < perSecond * seconds; index += 1) {
    const dueAt = start + index * gapMs + (gapMs > 2 * FRAME_MS ? withinFrameMs(index) : 0);
    await pause(dueAt - nowMs());
    sentAt.push(nowMs());
    requests.push(send(index));
  }
  await Promise.all(requests);
  return { sentAt, seconds: (nowMs() - start) / 1000 };
}
