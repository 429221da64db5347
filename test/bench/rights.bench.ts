// The search for duplicates, a merge, a download and an erasure, in the large agency.
import { statSync } from 'node:fs';
import path from 'node:path';
import { pathOf } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';
import { ingest } from '../support/records';
import { tracesIn } from '../support/traces';
import { keepWriting } from './bystander';
import { largeAgency, PROFILES } from './largeAgency';
import { percentile, rounded, timeMs } from './statistics';

const IN_A_ROW = 20;

export async function measure() {
  const { server, ids } = await largeAgency();
  const { owner } = server;
  // Neither is a customer.
  const [kept, gone] = [ids[PROFILES / 4 + 10], ids[PROFILES / 2 + 10]];
  for (const id of [kept, gone])
    await owner
      .collection('profiles')
      .update(id, { name: 'Jon Qzxname', city: 'Qzxcity', phone: '+49 171 5550123' });
  const busy = ids[PROFILES / 5 + 10];
  const passes = ids.slice(-2000, -1000).map((other) => [other, busy]);
  for (const pairs of [passes, passes.map(([other]) => [busy, other])])
    await ingest(owner, { swipes: pairs.map(([swiper, target]) => ({ swiper, target, decision: 'pass' })) });

  const megabytes = rounded(statSync(path.join(server.data, 'data.db')).size / 1e6);
  const post = (route: string, body?: object) => () => owner.send(route, { method: 'POST', body });
  const steps = {
    duplicates: () => owner.send(PRIVACY_API.duplicates.path, {}),
    merge: post(PRIVACY_API.merge.path, { survivor: kept, twin: gone }),
    download: post(pathOf(PRIVACY_API.disclose, { id: kept })),
    erase: post(pathOf(PRIVACY_API.erase, { id: kept })),
    'download, with 2,000 swipes': post(pathOf(PRIVACY_API.disclose, { id: busy })),
    'erase, with 2,000 swipes': post(pathOf(PRIVACY_API.erase, { id: busy })),
  };
  const results = [];
  for (const [step, run] of Object.entries(steps)) {
    const stopWriting = keepWriting(owner, ids[0]);
    const ms = rounded(await timeMs(run));
    results.push({ step, profiles: PROFILES, megabytes, ms, 'slowest other write, ms': await stopWriting() });
  }
  // As when an agency clears out everyone whose time is up: the last must cost no more than the first.
  const inARow = [];
  for (const id of ids.slice(-3000, -3000 + IN_A_ROW))
    inARow.push(await timeMs(post(pathOf(PRIVACY_API.erase, { id }))));
  const [first, last] = [inARow.slice(0, 5), inARow.slice(-5)].map((times) => percentile(times, 0.5));
  results.push({
    step: `erase, the last of ${IN_A_ROW} in a row`,
    ms: rounded(last),
    'of the first': rounded(last / first),
  });
  // The server would wait for a quiet moment, so nobody writes meanwhile.
  const ms = rounded(await timeMs(post(PRIVACY_API.rewrite.path)));
  results.push({ step: 'rewrite the file, later', profiles: PROFILES, megabytes, ms });
  const traces = tracesIn(server.data, ['qzxname', 'qzxcity']);
  if (traces.length > 0) throw new Error(`The erasure left ${traces.join(', ')}`);
  return results;
}
