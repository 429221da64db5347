// What syncing every commit costs. One server takes turns with and without it.
import { alteredBuild } from '../support/alteredBuild';
import { addPeople, freshSwipes, ingest, next } from '../support/records';
import { startServer } from '../support/server';
import { percentile, rounded, timeMs } from './statistics';

const ROUNDS = 7;
const SINGLES = 160;
const BULK = 1000;

const SWITCH = `
  cronRemove('syncEveryCommit');
  routerAdd('POST', '/synchronous/{level}', (event) => {
    event.app.db().newQuery('PRAGMA synchronous = ' + event.request.pathValue('level')).execute();
    event.noContent(204);
  });`;

export async function measure() {
  const build = alteredBuild({ 'hooks/switch.pb.js': SWITCH });
  const { owner, stop } = await startServer({ command: build.command });

  async function compare(what: string, rows: number, send: () => Promise<unknown>) {
    const rates = { FULL: [] as number[], NORMAL: [] as number[] };
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const level of ['FULL', 'NORMAL'] as const) {
        await owner.send(`/synchronous/${level}`, { method: 'POST' });
        rates[level].push((rows * 1000) / (await timeMs(send)));
      }
    }
    const [synced, unsynced] = [percentile(rates.FULL, 0.5), percentile(rates.NORMAL, 0.5)];
    return {
      what,
      'synced /s': Math.round(synced),
      'not /s': Math.round(unsynced),
      ratio: rounded(synced / unsynced, 2),
    };
  }

  try {
    const swipes = freshSwipes(await addPeople(owner, 300));
    const sendEighth = async () => {
      for (const swipe of next(swipes, SINGLES / 8)) await owner.collection('swipes').create(swipe);
    };
    return [
      await compare('single swipes, 8 at once', SINGLES, () =>
        Promise.all(Array.from({ length: 8 }, sendEighth)),
      ),
      await compare('ingest', BULK, () => ingest(owner, { swipes: next(swipes, BULK) })),
    ];
  } finally {
    await stop();
    build.remove();
  }
}
