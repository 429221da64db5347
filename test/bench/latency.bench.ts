// From sending a write to the frame that shows it, on our screens and on the peer's list.
import type { Page } from 'playwright-core';
import { closeBrowser, openPage, waitForConnection } from '../support/browser';
import { addPeople, freshSwipes, ingest, next } from '../support/records';
import { startServer } from '../support/server';
import { startPeer } from './peer/startPeer';
import { percentile, rounded } from './statistics';
import { nowMs, sendSteadily } from './steadyLoad';

const SECONDS = 10 * Number(process.env.BENCH_SCALE ?? 1);
const PATIENCE_MS = 30_000;
const PEOPLE = 2000;
const FIRST_SWIPE_AT = Date.now() - 3_600_000;

/** Up to 100 a second each swipe is a request of its own; beyond that they come in bulk. */
const LOADS = [
  { rate: 10, requests: 10 },
  { rate: 100, requests: 100 },
  { rate: 1000, requests: 20 },
  { rate: 5000, requests: 25 },
];

// Each gives a number that grows by one with every swipe shown. They are text because the TypeScript loader
// would add helpers to a function that the page does not have.
const NEWEST_REASON = `Number(/#(\\d+)#/.exec(document.querySelector('tbody')?.textContent)?.[1] ?? 0)`;
const SCREENS = {
  '/livefeed': `Number(document.querySelector('[data-testid=feed-row]')?.dataset.seq ?? 0)`,
  '/cockpit': `Number(document.querySelector('[data-testid=total-swipes]')?.dataset.value ?? 0)`,
  '/library/swipes': `(Date.parse(document.querySelector('tbody time')?.dateTime) - ${FIRST_SWIPE_AT} || 0)`,
};

/** A resize is observed after a frame's scripts and layout, so what is read then is what that frame paints. */
const recordFrames = (page: Page, progress: string) =>
  page.evaluate(`{
    window.shown = [];
    const probe = document.body.appendChild(document.createElement('div'));
    probe.style.cssText = 'position: fixed; contain: strict; visibility: hidden; height: 1px';
    new ResizeObserver(() => shown.push([performance.timeOrigin + performance.now(), ${progress}])).observe(probe);
    const resize = () => {
      probe.style.width = 1 + (shown.length % 2) + 'px';
      requestAnimationFrame(resize);
    };
    resize();
  }`);

interface Target {
  name: string;
  progress: string;
  open(): Promise<Page>;
  send(swipes: object[]): Promise<unknown>;
  /** What `progress` reads once all that has been sent so far is shown. */
  sentSoFar(): Promise<number>;
  swipes: Iterator<object>;
  numbered: { last: number };
}

async function run(target: Target, { rate, requests }: (typeof LOADS)[number]) {
  const size = rate / requests;
  const page = await target.open();
  const base = await target.sentSoFar();
  await page.waitForFunction(`${target.progress} >= ${base}`);
  await recordFrames(page, target.progress);
  // Passes only, so that each swipe is exactly one event. Each has its own time, so that newest is unambiguous.
  const stamp = (swipe: object) => {
    const number = (target.numbered.last += 1);
    return {
      ...swipe,
      decision: 'pass',
      reason: `#${number}#`,
      at: new Date(FIRST_SWIPE_AT + number).toISOString(),
    };
  };
  const { sentAt, seconds } = await sendSteadily(requests, SECONDS, () =>
    target.send(next(target.swipes, size).map(stamp)),
  );
  const caughtUp = await page
    .waitForFunction(`shown.at(-1)[1] >= ${base + rate * SECONDS}`, null, { timeout: PATIENCE_MS })
    .then(Boolean, () => false);
  const shown: [number, number][] = await page.evaluate('shown');
  const endedAt = nowMs();
  await page.context().close();

  // What was never shown counts as shown at the end, which flatters the screen.
  const lags = sentAt.map(
    (at, index) => (shown.find(([, count]) => count >= base + (index + 1) * size)?.[0] ?? endedAt) - at,
  );
  const frames = shown.filter(([at]) => at >= sentAt[0] && at <= sentAt.at(-1)!);
  return {
    screen: target.name,
    'asked /s': rate,
    'taken /s': Math.round((rate * SECONDS) / seconds),
    'p95 ms': Math.round(percentile(lags, 0.95)),
    'last second ms': Math.round(percentile(lags.slice(-requests), 0.5)),
    'all shown': caughtUp,
    'frames/s': rounded((frames.length * 1000) / (sentAt.at(-1)! - sentAt[0])),
  };
}

export async function measure() {
  const [server, peer] = await Promise.all([startServer(), startPeer()]);
  try {
    const ours = { swipes: freshSwipes(await addPeople(server.owner, PEOPLE)), numbered: { last: 0 } };
    const screens = Object.entries(SCREENS).map(([path, progress]): Target => ({
      ...{ ...ours, name: path, progress },
      async open() {
        const page = await openPage(server.url + path, { as: server.owner, bypassCSP: true });
        await waitForConnection(page);
        return page;
      },
      send: (swipes) =>
        swipes.length === 1
          ? server.owner.collection('swipes').create(swipes[0])
          : ingest(server.owner, { swipes }),
      async sentSoFar() {
        const { head, totals } = await server.snapshot();
        return path === '/livefeed' ? head : totals.swipes;
      },
    }));
    const theirs: Target = {
      ...{ name: 'peer', progress: NEWEST_REASON, numbered: { last: 0 } },
      swipes: freshSwipes(await peer.addPeople(PEOPLE)),
      async open() {
        const page = await openPage(`${peer.url}/api/health`, { as: peer.owner });
        const subscribed = page.waitForResponse(
          (reply) => reply.url().endsWith('/realtime') && reply.status() === 204,
        );
        await Promise.all([page.goto(peer.url), subscribed]);
        return page;
      },
      send: (swipes) =>
        swipes.length === 1
          ? peer.owner.collection('swipes').create(swipes[0])
          : peer.createInBatches('swipes', swipes),
      sentSoFar: async () => theirs.numbered.last,
    };

    const results = [];
    const only = Number(process.env.BENCH_RATE);
    for (const load of LOADS.filter(({ rate }) => !only || rate === only)) {
      // Bare PocketBase cannot take 5,000 a second.
      const peerResult = load.rate <= 1000 ? await run(theirs, load) : undefined;
      if (peerResult) results.push(peerResult);
      // A server's first rush makes its JavaScript engines load the hooks. That is no fault of the screen that comes first.
      if (load.requests === 100) results.push({ ...(await run(screens[0], load)), screen: 'first rush' });
      for (const screen of screens) {
        const result = await run(screen, load);
        results.push({
          ...result,
          ...(peerResult && { 'of the peer': rounded(result['p95 ms'] / peerResult['p95 ms'], 3) }),
        });
      }
    }
    return results;
  } finally {
    await Promise.all([closeBrowser(), server.stop(), peer.stop()]);
  }
}
