// The top 20 from 100,000 sample profiles with a million swipes, beside one page of profiles from the same server.
import { askPair, candidatesFor, post } from '../support/ranking';
import { largeAgency, PROFILES } from './largeAgency';
import { percentile, rounded, timeMs } from './statistics';

const TRIES = 30;

export async function measure() {
  const { server, people } = await largeAgency();
  const { owner } = server;
  const askers = people.filter(({ status }) => status === 'active').slice(0, TRIES);
  const requests: Record<string, (asker: (typeof people)[number]) => Promise<unknown>> = {
    'a page of profiles': () => owner.collection('profiles').getList(1, 30, { skipTotal: true }),
    'top 20': async ({ id }) => {
      const { length } = await candidatesFor(owner, id);
      if (length < 20 && PROFILES >= 100_000) throw new Error(`Only ${length} candidates were found`);
    },
    pair: ({ id }) => askPair(owner, id, people.at(-1)!.id),
    'pool check': (asker) => post(owner, 'poolCheck', asker),
  };
  const results = [];
  let pageMs: number | undefined;
  for (const [request, send] of Object.entries(requests)) {
    const times = [];
    for (const asker of askers) times.push(await timeMs(() => send(asker)));
    const median = percentile(times, 0.5);
    pageMs ??= median;
    results.push({
      request,
      profiles: PROFILES,
      'median ms': rounded(median),
      'slowest ms': rounded(Math.max(...times)),
      'of a page': rounded(median / pageMs, 2),
    });
  }
  return results;
}
