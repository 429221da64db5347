// The search for duplicates, a merge, a download and an erasure, at 100,000 profiles and 1,000,000 swipes.
import { statSync } from 'node:fs';
import path from 'node:path';
import { samplePerson } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { pathFor, RIGHTS_API } from '@/domain/rights/requests';
import { addPeople, ingest } from '../support/records';
import { startServer } from '../support/server';
import { tracesIn } from '../support/traces';
import { keepWriting } from './bystander';
import { rounded, timeMs } from './statistics';

const PROFILES = Math.round(100 * Number(process.env.BENCH_SCALE ?? 1)) * 1000;
const SWIPES_EACH = 10;

export async function measure() {
  const server = await startServer();
  const { owner } = server;
  try {
    const random = new Random('rights');
    const people = Array.from({ length: PROFILES }, (_, serial) => samplePerson(random, serial, Date.now()));
    const [kept, gone] = [PROFILES / 4, PROFILES / 2];
    for (const index of [kept, gone]) Object.assign(people[index], { name: 'Jon Qzxname', city: 'Qzxcity' });
    const ids = await addPeople(owner, people);
    for (let from = 0; from < PROFILES; from += 100) {
      const swipes = Array.from({ length: 100 * SWIPES_EACH }, (_, n) => {
        const swiper = from + (n % 100);
        const target = (swiper + 1 + Math.floor(n / 100)) % PROFILES;
        return { swiper: ids[swiper], target: ids[target], decision: 'like' };
      });
      await ingest(owner, { swipes });
    }
    const megabytes = rounded(statSync(path.join(server.data, 'data.db')).size / 1e6);
    const post = (route: string, body?: object) => () => owner.send(route, { method: 'POST', body });
    const steps = {
      duplicates: () => owner.send(RIGHTS_API.duplicates, {}),
      merge: post(RIGHTS_API.merge, { survivor: ids[kept], twin: ids[gone] }),
      download: post(pathFor('disclose', ids[kept])),
      erase: post(pathFor('erase', ids[kept])),
    };
    const results = [];
    for (const [step, run] of Object.entries(steps)) {
      const stopWriting = keepWriting(owner, ids[0]);
      const ms = rounded(await timeMs(run));
      results.push({
        step,
        profiles: PROFILES,
        megabytes,
        ms,
        'slowest other write, ms': await stopWriting(),
      });
    }
    const traces = tracesIn(server.data, ['qzxname', 'qzxcity']);
    if (traces.length > 0) throw new Error(`The erasure left ${traces.join(', ')}`);
    return results;
  } finally {
    await server.stop();
  }
}
