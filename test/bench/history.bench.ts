// Seeks and filtered pages on a log of a million events, beside a live snapshot of the same server.
import { newId } from '@/domain/ids';
import { DAY_MS, toInstant } from '@/domain/time';
import { HISTORY_API } from '@/protocol/history';
import { addPeople, freshSwipes, ingest, next, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { percentile, rounded, timeMs } from './statistics';

const EVENTS = 1_000_000 * Number(process.env.BENCH_SCALE ?? 1);
const TRIES = 40;

/** The first half is imports, the second an app's traffic. Both fill every quarter hour of 90 days. */
async function fillLog(server: TestServer) {
  const people = await addPeople(server.owner, 2000);
  const swipes = freshSwipes(people);
  const colleague = await server.addUser('matchmaker');
  const [{ swiper, target }] = next(swipes, 2);
  const { id: record } = await swipe(colleague, swiper, target);
  const batch = newId();
  for (let head = 0, sent = 0; head < EVENTS;) {
    const rows = next(swipes, 1000).map((row) => ({
      ...row,
      at: toInstant(Date.now() - (((sent += 1) * 0.618_034) % 90) * DAY_MS),
    }));
    ({ head } = await ingest(server.owner, { swipes: rows, batch: head < EVENTS / 2 ? batch : undefined }));
  }
  return { person: people[0], record, batch, colleague: colleague.authStore.record!.id };
}

export async function measure() {
  const server = await startServer();
  const ask = (path: string, query: object = {}) => server.owner.send(path, { query });
  try {
    const { person, record, batch, colleague } = await fillLog(server);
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
  } finally {
    await server.stop();
  }
}
