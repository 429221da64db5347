// `npm run pictures -- URL [NAME…]` takes the manual's pictures from the demo that runs at that address.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { closeBrowser, closePages } from '../support/browser';
import { eventually } from '../support/eventually';
import { clientFor, ROOT } from '../support/server';
import { PICTURES } from './pictures';

/** A screen is at rest once it loads nothing, and has the same elements as a second ago. */
async function comeToRest(page: Page) {
  const look = `document.querySelector('[aria-busy=true], [aria-label=Loading]') || [...document.images].some((image) => !image.complete)
    ? String(Math.random()) : document.querySelectorAll('*').length`;
  await eventually(async () => {
    const before = await page.evaluate(look);
    await page.waitForTimeout(1000);
    if (before !== (await page.evaluate(look))) throw new Error('The screen is still changing');
  });
}

async function save(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await comeToRest(page);
  // Playwright's own screenshots cannot be WebP.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
  writeFileSync(path.join(ROOT, 'docs/images', `${name}.webp`), Buffer.from(data, 'base64'));
}

async function main([url, ...wanted]: string[]) {
  const { MATCHDECK_EMAIL = 'owner@example.com', MATCHDECK_PASSWORD } = process.env;
  if (!url || !MATCHDECK_PASSWORD) throw new Error('Give the demo’s address, and set MATCHDECK_PASSWORD.');
  const owner = clientFor(url);
  await owner.collection('users').authWithPassword(MATCHDECK_EMAIL, MATCHDECK_PASSWORD);
  const { agency } = await owner.send('/api/matchdeck/snapshot', {});
  if (!agency.sample) throw new Error('This is a real agency. The manual shows only samples.');

  for (const [name, stage] of Object.entries(PICTURES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    await stage({ url, owner, timezoneId: agency.timeZone, take: (page) => save(page, name) });
    await closePages();
    console.log(name);
  }
}

main(process.argv.slice(2))
  .finally(closeBrowser)
  .catch((error) => {
    console.error(error);
    process.exit(1);
  });
