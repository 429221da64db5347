// Real decisions, from Fisman, Iyengar, Kamenica and Simonson's speed-dating study (2006). The files carry no
// licence and so are not in this repository: docs/testing.md says how to run this.
import path from 'node:path';
import { closeBrowser, openPage, totalsOn, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { startServer, type TestServer } from '../support/server';

const folder = process.env.SPEED_DATING_DIR;
if (!folder) throw new Error('Set SPEED_DATING_DIR to the folder with profiles.csv and swipes.csv.');

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

const importAll = async (kind: string) =>
  JSON.parse((await server.run('import', kind, path.join(folder, `${kind}.csv`), '--json')).stdout);

test('importing the study brings an open cockpit to its totals, and importing it again changes nothing', async () => {
  const page = await openPage(`${server.url}/cockpit`, { as: server.owner });
  await waitForConnection(page);
  let reloads = 0;
  page.on('load', () => (reloads += 1));

  expect(await importAll('profiles')).toMatchObject({ created: 366, updated: 0, skipped: 0 });
  expect(await importAll('swipes')).toMatchObject({ created: 5576, updated: 0, skipped: 0 });
  await eventually(async () =>
    expect(await totalsOn(page)).toEqual({ profiles: 366, swipes: 5576, likes: 2287, matches: 447 }),
  );
  expect([reloads, page.problems]).toEqual([0, []]);
  expect(await server.run('verify')).toMatchObject({ code: 0 });

  const { head } = await server.snapshot();
  expect(await importAll('profiles')).toMatchObject({ created: 0, updated: 0, skipped: 366 });
  expect(await importAll('swipes')).toMatchObject({ created: 0, updated: 0, skipped: 5576 });
  expect((await server.snapshot()).head).toBe(head);
});
