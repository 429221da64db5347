// Frames a second on live screens under a steady stream of swipes, beside the same screen at rest.
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { closeBrowser, openPage, waitForConnection } from '../support/browser';
import { addPeople, freshSwipes, ingest, next } from '../support/records';
import { startServer } from '../support/server';
import { rounded } from './statistics';

const SECONDS = 10;
const RATE = 1000;
const REQUESTS_A_SECOND = 20;

// As text, because the TypeScript loader would add helpers to a function that the page does not have.
const framesASecond = (page: Page, seconds: number): Promise<number> =>
  page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    let frames = 0;
    const count = (now) =>
      now - start < ${seconds * 1000} ? (frames++, requestAnimationFrame(count)) : resolve(frames / ${seconds});
    requestAnimationFrame(count);
  })`);

export async function measure() {
  const server = await startServer();
  const swipes = freshSwipes(await addPeople(server.owner, 2000));

  async function sendSteadily() {
    const start = performance.now();
    const requests = [];
    for (let sent = 1; sent <= SECONDS * REQUESTS_A_SECOND; sent += 1) {
      requests.push(ingest(server.owner, { swipes: next(swipes, RATE / REQUESTS_A_SECOND) }));
      await pause(start + (sent * 1000) / REQUESTS_A_SECOND - performance.now());
    }
    await Promise.all(requests);
    return (performance.now() - start) / 1000;
  }

  try {
    const results = [];
    for (const screen of ['/livefeed', '/cockpit', '/library/swipes']) {
      const page = await openPage(server.url + screen, { as: server.owner });
      await waitForConnection(page);
      const atRest = await framesASecond(page, 2);
      const { head } = await server.snapshot();
      const [loaded, seconds] = await Promise.all([framesASecond(page, SECONDS), sendSteadily()]);
      results.push({
        screen,
        'events/s': Math.round(((await server.snapshot()).head - head) / seconds),
        'frames/s': rounded(loaded),
        'of at rest': rounded(loaded / atRest, 2),
      });
      await page.context().close();
    }
    return results;
  } finally {
    await Promise.all([closeBrowser(), server.stop()]);
  }
}
