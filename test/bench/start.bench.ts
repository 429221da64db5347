// What a display's cockpit loads, and how soon a second visit shows real figures on a CPU slowed four times.
import { brotliCompressSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import type PocketBase from 'pocketbase';
import { closeBrowser, openPage } from '../support/browser';
import { addPeople, freshSwipes, ingest, next } from '../support/records';
import { startServer } from '../support/server';
import { startPeer } from './peer/startPeer';
import { percentile, rounded } from './statistics';

const STARTS = 7;
const SWIPES = 1000;

async function scriptKilobytes(page: Page) {
  const urls: string[] = await page.evaluate(
    `performance.getEntriesByType('resource').map(({ name }) => name)`,
  );
  const scripts = [...new Set(urls.filter((url) => url.endsWith('.js')))];
  const sizes = scripts.map(async (url) => brotliCompressSync(await (await fetch(url)).arrayBuffer()).length);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
}

async function visit(url: string, as: PocketBase, figures: string) {
  const page = await openPage(url, { as, serviceWorkers: 'allow', bypassCSP: true });
  await page.locator(figures).first().waitFor();
  await page.waitForLoadState('load');
  const kilobytes = await scriptKilobytes(page);
  await page.addInitScript(`{
    // A timer that is set in a frame runs once that frame is painted.
    const note = () => (window.shownAt = performance.now());
    const look = () => document.querySelector(${JSON.stringify(figures)}) ? setTimeout(note) : requestAnimationFrame(look);
    look();
  }`);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times: number[] = [];
  for (let start = 0; start < STARTS; start += 1) {
    await page.goto('about:blank');
    await page.goto(url);
    times.push((await (await page.waitForFunction('window.shownAt')).jsonValue()) as number);
  }
  await page.context().close();
  return { kilobytes, ms: percentile(times, 0.5) };
}

export async function measure() {
  const [server, peer] = await Promise.all([startServer(), startPeer()]);
  try {
    await ingest(server.owner, { swipes: next(freshSwipes(await addPeople(server.owner, 100)), SWIPES) });
    await peer.createInBatches('swipes', next(freshSwipes(await peer.addPeople(100)), SWIPES));
    const ours = await visit(
      `${server.url}/cockpit`,
      await server.addDisplay(),
      `[data-testid=total-swipes][data-value="${SWIPES}"]`,
    );
    const theirs = await visit(peer.url, peer.owner, 'tbody tr[data-row-key]');
    const row = (what: string, key: keyof typeof ours) => ({
      what,
      Matchdeck: Math.round(ours[key]),
      peer: Math.round(theirs[key]),
      ratio: rounded(ours[key] / theirs[key], 2),
    });
    return [row('script, kB in brotli', 'kilobytes'), row('warm start to figures, ms', 'ms')];
  } finally {
    await Promise.all([closeBrowser(), server.stop(), peer.stop()]);
  }
}
