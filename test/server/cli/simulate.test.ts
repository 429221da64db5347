import { startServer, type TestServer } from '../../support/server';
import { expectRefusal } from './scratch';

let server: TestServer;
beforeEach(async () => (server = await startServer()));
afterEach(() => server.stop());

const simulate = (rate: number, seconds: number, ...more: string[]) =>
  server.run('simulate', '--rate', String(rate), '--seconds', String(seconds), ...more);

test('every swipe is a new one, singly or in bulk, and people are added as pairs run short', async () => {
  expect((await simulate(20, 0.25)).code).toBe(0);
  expect((await server.snapshot()).totals).toMatchObject({ profiles: 100, swipes: 5 });

  expect((await simulate(10_000, 0.5)).code).toBe(0);
  const { totals } = await server.snapshot();
  expect(totals.swipes).toBe(5005);
  expect(totals.profiles).toBeGreaterThan(100);
  expect(totals.matches).toBeGreaterThan(0);
});

test('real people are left alone unless forced', async () => {
  await server.owner.collection('profiles').create({ name: 'Not Tagged' });
  expectRefusal(await simulate(20, 0.1), /real people.*--force/);
  expect((await server.snapshot()).totals).toMatchObject({ profiles: 1, swipes: 0 });
  await simulate(20, 0.1, '--force');
  expect((await server.snapshot()).totals.swipes).toBe(2);
});
