import { STAGES } from '@/domain/match';
import { DAY_MS, toEpochMs } from '@/domain/time';
import { eventually } from '../../support/eventually';
import { clientFor, runCommand } from '../../support/server';
import { expectRefusal, PASSWORD, RUNNING_AT, scratchFolder, serve, writeFile } from './scratch';

test('the demo finishes an interrupted seeding, stays live, and is seeded once', async () => {
  const args = ['--demo', '--port', '0', '--data', scratchFolder()];
  const interrupted = serve(args);
  await interrupted.printed(/Adding sample (swipes)/);
  interrupted.child.kill('SIGTERM');
  expect(await interrupted.exited).toBe(0);

  const demo = serve(args);
  const [url, password] = await Promise.all([demo.printed(RUNNING_AT), demo.printed(PASSWORD)]);
  const owner = clientFor(url);
  await owner.collection('users').authWithPassword('owner@example.com', password);
  const snapshot = () => owner.send('/api/matchdeck/snapshot', {});
  const valuesOf = async (collection: string, field: string) =>
    new Set((await owner.collection(collection).getFullList({ fields: field })).map((row) => row[field]));

  const { agency, totals, head } = await snapshot();
  expect(agency).toMatchObject({ sample: true, name: 'Linden & Lark' });
  expect(totals.customers).toBe(120);
  expect(totals.profiles).toBeCloseTo(2003, -1);
  expect(totals.matches / totals.swipes).toBeGreaterThan(0.01);
  expect(totals.matches / totals.swipes).toBeLessThan(0.08);
  expect(totals.suggestions).toBeGreaterThan(totals.matches);
  expect(await valuesOf('matches', 'stage')).toEqual(new Set(STAGES));
  expect((await valuesOf('suggestions', 'proposedBy')).size).toBe(6);
  const oldest = await owner.collection('swipes').getFirstListItem('', { sort: 'at' });
  expect((Date.now() - toEpochMs(oldest.at)) / DAY_MS).toBeCloseTo(90, 0);

  const verified = runCommand(['verify', '--url', url], { MATCHDECK_PASSWORD: password });
  await eventually(async () => expect((await snapshot()).head).toBeGreaterThan(head));
  expect(await verified).toMatchObject({ code: 0 });

  demo.child.kill('SIGTERM');
  expect(await demo.exited).toBe(0);
  const again = serve(args);
  expect(await again.printed(PASSWORD)).toBe(password);
  expect(again.output()).not.toContain('Adding');
}, 400_000);

test('a folder with an agency that the demo did not make is refused', async () => {
  const data = scratchFolder();
  writeFile(data, 'data.db', '');
  expectRefusal(await runCommand(['serve', '--demo', '--port', '0', '--data', data]), /holds a real agency/);
});
