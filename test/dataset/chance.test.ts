// The running server's chances on the speed-dating study (Fisman, Iyengar, Kamenica and Simonson, 2006), scored by
// the `baselines.mjs` that lies beside its files, on that script's own splits.
import path from 'node:path';
import { chunksOf, readAll } from '@/cli/client/records';
import { calibration, mean, type Trial } from '@/cli/evaluate/metrics';
import { askPair } from '../support/ranking';
import { ingest } from '../support/records';
import { startServer, type TestServer } from '../support/server';

const folder = process.env.SPEED_DATING_DIR;
if (!folder) throw new Error('Set SPEED_DATING_DIR to the folder with profiles.csv and baselines.mjs.');

interface Baselines {
  SEEDS: number[];
  load(folder: string): { swipes: unknown[] };
  split(
    swipes: unknown[],
    seed: number,
  ): { known: { from: string; to: string; y: number }[]; hidden: { a: string; b: string; match: number }[] };
  measure(hidden: unknown[], score: (a: string, b: string) => number): { auc: number; ndcg: number };
}

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

test('the pair route ranks hidden pairs as well as the best baselines, with chances that come true', async () => {
  // Node's own loader, since Jest's would read the ES module as CommonJS.
  const load = process.getBuiltinModule('node:module').createRequire(__filename);
  const baselines: Baselines = load(path.join(folder, 'baselines.mjs'));
  const { swipes } = baselines.load(folder);
  await server.run('import', 'profiles', path.join(folder, 'profiles.csv'));
  const idOf = new Map((await readAll(server.owner, 'profiles', ['ref'])).map(({ ref, id }) => [ref, id]));

  const [runs, trials] = [[] as { auc: number; ndcg: number }[], [] as Trial[]];
  for (const seed of baselines.SEEDS) {
    const { known, hidden } = baselines.split(swipes, seed);
    await server.admin.send('/api/sql', { method: 'POST', body: { query: 'DELETE FROM swipes' } });
    const rows = known.map(({ from, to, y }) => ({
      swiper: idOf.get(from),
      target: idOf.get(to),
      decision: y ? 'like' : 'pass',
    }));
    for (const chunk of chunksOf(rows, 1000)) await ingest(server.owner, { swipes: chunk });
    expect((await server.snapshot()).totals.swipes).toBe(known.length);

    const chances = new Map<string, number>();
    for (const together of chunksOf(hidden, 8))
      await Promise.all(
        together.map(async ({ a, b, match }) => {
          const { chance } = await askPair(server.owner, idOf.get(a)!, idOf.get(b)!);
          chances.set(a + b, chance).set(b + a, chance);
          trials.push({ a, b, mutual: match === 1, score: chance });
        }),
      );
    runs.push(baselines.measure(hidden, (a, b) => chances.get(a + b)!));
  }

  const [auc, ndcg] = [mean(runs.map((run) => run.auc)), mean(runs.map((run) => run.ndcg))];
  const bands = calibration(trials);
  console.log(JSON.stringify({ auc, ndcg, bands }));
  expect(auc).toBeGreaterThanOrEqual(0.75);
  expect(ndcg).toBeGreaterThanOrEqual(0.71);
  expect(mean(bands.map(({ predicted, observed }) => Math.abs(predicted - observed)))).toBeLessThan(0.04);
}, 400_000);
