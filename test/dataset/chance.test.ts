// The running server's chances on the speed-dating study (Fisman, Iyengar, Kamenica and Simonson, 2006), scored by
// the `baselines.mjs` that lies beside its files, on that script's own splits.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readAll } from '@/cli/client/records';
import { calibration, mean, type Trial } from '@/cli/evaluate/metrics';
import { chunksOf } from '@/domain/chunks';
import { askPair } from '../support/ranking';
import { ingest } from '../support/records';
import { startServer, type TestServer } from '../support/server';

const folder = process.env.SPEED_DATING_DIR;
if (!folder) throw new Error('Set SPEED_DATING_DIR to the folder with profiles.csv and baselines.mjs.');

interface Split {
  known: { from: string; to: string; y: number }[];
  hidden: { a: string; b: string; match: number }[];
}

/** Jest cannot load an ES module, so a Node of its own evaluates an expression over `baselines` and `input`. */
function withBaselines<Result>(expression: string, input: unknown): Result {
  const script = `
    const baselines = await import(process.argv[1]);
    const input = JSON.parse(process.getBuiltinModule('fs').readFileSync(0));
    console.log(JSON.stringify(${expression}));`;
  const module = pathToFileURL(path.join(folder!, 'baselines.mjs')).href;
  const options = { input: JSON.stringify(input), maxBuffer: 2 ** 26, encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script, module], options));
}

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

test('the pair route ranks hidden pairs as well as the best baselines, with chances that come true', async () => {
  const splits = withBaselines<Split[]>(
    'baselines.SEEDS.map((seed) => baselines.split(baselines.load(input).swipes, seed))',
    folder,
  );
  await server.run('import', 'profiles', path.join(folder, 'profiles.csv'));
  const idOf = new Map((await readAll(server.owner, 'profiles', ['ref'])).map(({ ref, id }) => [ref, id]));

  const scored: Trial[][] = [];
  for (const { known, hidden } of splits) {
    await server.admin.send('/api/sql', { method: 'POST', body: { query: 'DELETE FROM swipes' } });
    const rows = known.map(({ from, to, y }) => ({
      swiper: idOf.get(from),
      target: idOf.get(to),
      decision: y ? 'like' : 'pass',
    }));
    for (const chunk of chunksOf(rows, 1000)) await ingest(server.owner, { swipes: chunk });
    expect((await server.snapshot()).totals.swipes).toBe(known.length);

    const trials: Trial[] = [];
    for (const together of chunksOf(hidden, 8))
      await Promise.all(
        together.map(async ({ a, b, match }) => {
          const { chance } = await askPair(server.owner, idOf.get(a)!, idOf.get(b)!);
          trials.push({ a, b, mutual: match === 1, score: chance });
        }),
      );
    scored.push(trials);
  }

  const runs = withBaselines<{ auc: number; ndcg: number }[]>(
    `input.map((trials) => {
      const scores = new Map(trials.flatMap(({ a, b, score }) => [[a + b, score], [b + a, score]]));
      return baselines.measure(trials.map(({ a, b, mutual }) => ({ a, b, match: +mutual })), (a, b) => scores.get(a + b));
    })`,
    scored,
  );
  const [auc, ndcg] = [mean(runs.map((run) => run.auc)), mean(runs.map((run) => run.ndcg))];
  const bands = calibration(scored.flat());
  console.log(JSON.stringify({ auc, ndcg, bands }));
  expect(auc).toBeGreaterThanOrEqual(0.75);
  expect(ndcg).toBeGreaterThanOrEqual(0.71);
  expect(mean(bands.map(({ predicted, observed }) => Math.abs(predicted - observed)))).toBeLessThan(0.04);
}, 400_000);
