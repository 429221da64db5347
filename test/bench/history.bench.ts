// Seeks and filtered pages on a log of a million events, beside a live snapshot of the same server.
import { HISTORY_API } from '@/protocol/history';
import { largeAgency } from './largeAgency';
import { percentile, rounded, timeMs } from './statistics';

const TRIES = 40;

export async function measure() {
  const { server, ids, batch } = await largeAgency();
  const ask = (path: string, query: object = {}) => server.owner.send(path, { query });
  const [person] = ids;
  const colleague = (await server.addUser('matchmaker')).authStore.record!.id;
  const { id: record } = await server.owner.collection('swipes').getFirstListItem(`swiper = "${person}"`);
  const owner = server.owner.authStore.record!.id;
  const { from, to } = await ask(HISTORY_API.timeline);
  const { head } = await server.snapshot();
  const page = (filter: object) => (share: number) =>
    ask(HISTORY_API.page, { ...filter, fold: true, upTo: Math.round(head * share) });
  const requests: Record<string, (share: number) => Promise<unknown>> = {
    'live snapshot': () => server.snapshot(),
    seek: (share) => ask(HISTORY_API.replay, { at: Math.round(from + (to - from) * share) }),
    timeline: () => ask(HISTORY_API.timeline),
    'page, no filter': page({}),
    'page, two types': page({ types: 'match.created,profile.created' }),
    'page, rare actor': page({ actor: colleague }),
    'page, busy actor and rare type': page({ actor: owner, types: 'user.created' }),
    'page, person': page({ person }),
    'page, record': page({ record }),
    'page, import': page({ batch }),
    'count, one type': () => ask(HISTORY_API.count, { types: 'swipe.created' }),
  };
  const results = [];
  let snapshotMs: number | undefined;
  for (const [request, send] of Object.entries(requests)) {
    const times = [];
    for (let n = 1; n <= TRIES; n += 1) times.push(await timeMs(() => send(n / TRIES)));
    const median = percentile(times, 0.5);
    snapshotMs ??= median;
    results.push({
      request,
      events: head,
      'median ms': rounded(median),
      'slowest ms': rounded(Math.max(...times)),
      'of a snapshot': rounded(median / snapshotMs, 2),
    });
  }
  return results;
}
