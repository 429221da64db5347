// Swipes a second with log, counters and matching, beside bare PocketBase. The two take turns, so that
// whatever else the machine is doing falls on both.
import type PocketBase from 'pocketbase';
import { addPeople, freshSwipes, ingest, next } from '../support/records';
import { startServer } from '../support/server';
import { startBarePocketBase } from './barePocketBase';
import { percentile, rounded, timeMs } from './statistics';

const ROUNDS = 9;
const AT_ONCE = 8;
const SINGLES = 600;
const BULK = 2000;

async function createSingly(client: PocketBase, swipes: object[]) {
  const sender = async () => {
    for (let swipe = swipes.pop(); swipe; swipe = swipes.pop())
      await client.collection('swipes').create(swipe);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, sender));
}

async function compare(
  what: string,
  rows: number,
  ours: () => Promise<unknown>,
  bare: () => Promise<unknown>,
) {
  const rates = { ours: [] as number[], bare: [] as number[] };
  for (let round = 0; round < ROUNDS; round += 1) {
    rates.ours.push((rows * 1000) / (await timeMs(ours)));
    rates.bare.push((rows * 1000) / (await timeMs(bare)));
  }
  const [matchdeck, pocketBase] = [percentile(rates.ours, 0.5), percentile(rates.bare, 0.5)];
  return {
    what,
    'Matchdeck /s': Math.round(matchdeck),
    'bare /s': Math.round(pocketBase),
    ratio: rounded(matchdeck / pocketBase, 2),
  };
}

export async function measure() {
  const [server, bare] = await Promise.all([startServer(), startBarePocketBase()]);
  try {
    const ours = freshSwipes(await addPeople(server.owner, 1000));
    const theirs = freshSwipes(await bare.addPeople(1000));
    return [
      await compare(
        `single swipes, ${AT_ONCE} at once`,
        SINGLES,
        () => createSingly(server.owner, next(ours, SINGLES)),
        () => createSingly(bare.owner, next(theirs, SINGLES)),
      ),
      await compare(
        'ingest, against /api/batch',
        BULK,
        async () => {
          for (let sent = 0; sent < BULK; sent += 1000)
            await ingest(server.owner, { swipes: next(ours, 1000) });
        },
        () => bare.createInBatches('swipes', next(theirs, BULK)),
      ),
    ];
  } finally {
    await Promise.all([server.stop(), bare.stop()]);
  }
}
