import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import type PocketBase from 'pocketbase';
import { LAUNCH_OPTIONS, signInOf, waitForConnection } from './browser';
import { eventually } from './eventually';

export type Tablet = Awaited<ReturnType<typeof setUpTablet>>;

/** A browser with a disk of its own, signed in and ready to work offline, that can be closed and opened again. */
export async function setUpTablet(url: string, user: PocketBase) {
  const disk = mkdtempSync(path.join(tmpdir(), 'matchdeck-tablet-'));
  let browser: BrowserContext;

  const tablet = {
    page: undefined as unknown as Page,
    async switchOn(address: string) {
      const looks = {
        viewport: { width: 820, height: 1180 },
        hasTouch: true,
        reducedMotion: 'reduce',
      } as const;
      browser = await chromium.launchPersistentContext(disk, { ...LAUNCH_OPTIONS, ...looks });
      browser.setDefaultTimeout(45_000);
      [tablet.page] = browser.pages();
      await tablet.page.goto(url + address);
    },
    switchOff: () => browser.close(),
    /** Inside the app, without loading the page again. */
    go: (address: string) => tablet.page.evaluate((to) => history.pushState(null, '', to), address),
    /** What the device has stored, by object store. */
    stored: (store: string, read: 'getAll' | 'getAllKeys' = 'getAll') =>
      tablet.page.evaluate(
        ([name, method]) =>
          new Promise<unknown[]>((resolve) => {
            const opening = indexedDB.open('matchdeck');
            opening.onsuccess = () => {
              const reading = opening.result.transaction(name).objectStore(name)[method]();
              reading.onsuccess = () => (opening.result.close(), resolve(reading.result));
            };
          }),
        [store, read] as const,
      ),
    /** Waits until the offline copy on the disk mentions each of `texts`. */
    holds: (...texts: string[]) =>
      eventually(async () => {
        const copy = JSON.stringify(await tablet.stored('copies'));
        expect(texts.filter((text) => !copy.includes(text))).toEqual([]);
      }),
    async writeNote(text: string) {
      const field = tablet.page.getByLabel('New note');
      await field.fill(text);
      await tablet.page.getByRole('button', { name: 'Save note' }).dispatchEvent('click');
      await tablet.page.waitForFunction(
        (area) => !(area as HTMLTextAreaElement).value,
        await field.elementHandle(),
      );
    },
    async scrap() {
      await browser.close();
      rmSync(disk, { recursive: true, force: true });
    },
  };

  await tablet.switchOn('/config.json');
  await tablet.page.evaluate((signIn) => localStorage.setItem('pocketbase_auth', signIn), signInOf(user));
  await tablet.page.goto(url);
  await waitForConnection(tablet.page);
  await tablet.page
    .locator('[data-testid=shell-state][data-state=offline-ready]')
    .waitFor({ state: 'attached' });
  return tablet;
}

export const notesOf = (profile: string) => `/library/profiles?open=${profile}&show=notes`;
