import { once } from 'node:events';
import { connect } from 'node:tls';
import { type Browser, chromium } from 'playwright-core';
import { expectServerTotals, LAUNCH_OPTIONS, signInOf, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { addPeople } from '../support/records';
import { freePort, startServer, type TestServer } from '../support/server';
import { recipeIn, runCaddy } from './runCaddy';

const NAME = 'desk.office.example';

let server: TestServer;
let stopCaddy: () => Promise<void>;
let browser: Browser;
let port: number;

beforeAll(async () => {
  [server, port] = await Promise.all([startServer(), freePort()]);
  const recipe = recipeIn('tablet.md').replace('8090', String(server.port));
  stopCaddy = await runCaddy(recipe, port, [`https_port ${port}`]);
  // It listens before it has made its certificate.
  await eventually(async () => {
    const socket = connect({ host: '127.0.0.1', port, servername: NAME, rejectUnauthorized: false });
    await once(socket, 'secureConnect').finally(() => socket.destroy());
  });
  const args = [
    ...LAUNCH_OPTIONS.args,
    `--host-resolver-rules=MAP ${NAME} 127.0.0.1`,
    '--ignore-certificate-errors',
  ];
  browser = await chromium.launch({ ...LAUNCH_OPTIONS, args });
});

afterAll(() => Promise.all([browser.close(), server.stop(), stopCaddy()]));

async function openCockpit(origin: string) {
  const localStorage = [{ name: 'pocketbase_auth', value: signInOf(server.owner) }];
  const page = await browser.newPage({ storageState: { cookies: [], origins: [{ origin, localStorage }] } });
  await page.goto(`${origin}/cockpit`);
  await waitForConnection(page);
  return page;
}

test('behind Caddy the app is live, on HTTP/2, ready to work offline, with a secure cookie', async () => {
  const page = await openCockpit(`https://${NAME}:${port}`);
  await addPeople(server.owner, 3);
  await expectServerTotals(page, server);
  const protocols = await page.evaluate(() =>
    (performance.getEntriesByType('navigation') as PerformanceResourceTiming[]).map(
      (entry) => entry.nextHopProtocol,
    ),
  );
  expect(protocols).toEqual(['h2']);
  await page.locator('[data-testid=shell-state][data-state=offline-ready]').waitFor({ state: 'attached' });
  expect(await page.context().cookies()).toMatchObject([{ name: 'pb_auth', secure: true }]);
});

test('on plain HTTP the app is live too, and says why it cannot be installed', async () => {
  const page = await openCockpit(`http://${NAME}:${server.port}`);
  await addPeople(server.owner, 3);
  await expectServerTotals(page, server);
  expect(await page.getByTestId('shell-state').textContent()).toContain('only over HTTPS');
});
