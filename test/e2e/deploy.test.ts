import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Page } from 'playwright-core';
import { closeBrowser, openPage, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { startFaultyLink } from '../support/faultyNetwork';
import { addPeople } from '../support/records';
import { ROOT, startServer } from '../support/server';
import { notesOf, setUpTablet } from '../support/tablet';

// Inside the checkout, where the command finds PocketBase.
mkdirSync(path.join(ROOT, 'test/artifacts'), { recursive: true });
const installed = mkdtempSync(path.join(ROOT, 'test/artifacts/deploy-'));
afterAll(async () => {
  await closeBrowser();
  rmSync(installed, { recursive: true });
});

const buildOf = (page: Page) => page.locator('meta[name=matchdeck-build]').getAttribute('content');
/** With the workers that are on their way, which say where an update got stuck. */
const updateOf = async (page: Page) => ({
  build: await buildOf(page),
  ...(await page.evaluate(async () => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return { installing: installing?.state, waiting: waiting?.state };
  })),
});
const latestBuild = () =>
  JSON.parse(readFileSync(path.join(installed, 'public/builds/latest.json'), 'utf8')).id;

function deployNewBuild() {
  const webpack = [require.resolve('webpack/bin/webpack.js'), '--mode', 'production', '--config-name', 'app'];
  return promisify(execFile)(process.execPath, [...webpack, '-o', path.join(installed, 'public')], {
    cwd: ROOT,
  });
}

test('during an interview the Wi-Fi drops and an update lands: nothing typed is lost, and it is saved once', async () => {
  cpSync(path.join(ROOT, 'dist'), installed, { recursive: true });
  const server = await startServer({ command: path.join(installed, 'cli/matchdeck.cjs') });
  const link = await startFaultyLink(server.port);
  const [anna] = await addPeople(server.owner, ['Anna Sample']);
  const tablet = await setUpTablet(link.url, server.owner);
  try {
    const buildA = latestBuild();
    const wall = await openPage(`${server.url}/config.json`, {
      as: await server.addDisplay(),
      serviceWorkers: 'allow',
    });
    await wall.clock.install();
    await Promise.all([
      wall.waitForResponse(`**/builds/meta/${buildA}.json`),
      wall.goto(`${server.url}/cockpit`),
    ]);
    await wall.waitForFunction(() => navigator.serviceWorker.controller);

    await tablet.go(notesOf(anna));
    await tablet.page.getByLabel('New note').waitFor();
    link.cut();
    await waitForConnection(tablet.page, 'reconnecting');
    await tablet.writeNote('Grew up by the sea.');
    await tablet.page.getByLabel('New note').fill('Would like someone who');
    await tablet.page.getByText('1 unsent').waitFor();

    await deployNewBuild();
    const buildB = latestBuild();
    expect([await buildOf(tablet.page), await buildOf(wall), buildB === buildA]).toEqual([
      buildA,
      buildA,
      false,
    ]);
    link.mend();
    await eventually(async () => expect(await buildOf(tablet.page)).toBe(buildB));
    // The app does not wait for a slow disk, so the field can come before its draft.
    await eventually(async () =>
      expect(await tablet.page.getByLabel('New note').inputValue()).toBe('Would like someone who'),
    );
    await eventually(async () => expect(await tablet.stored('outbox')).toEqual([]));
    expect(await server.owner.collection('notes').getFullList()).toMatchObject([
      { text: 'Grew up by the sea.' },
    ]);

    // The wall never lost its connection, so it learns from its hourly check.
    await wall.clock.fastForward('01:00:00');
    await eventually(async () => expect(await updateOf(wall)).toEqual({ build: buildB }));
  } finally {
    await Promise.all([tablet.scrap(), link.stop(), server.stop()]);
  }
}, 400_000);
