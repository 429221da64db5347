import { addBuckets, minuteOf, NO_COUNTERS } from '@/domain/counters';
import type { LogEvent } from '@/domain/event';
import { type EventFilter, foldsImports, matches } from '@/domain/eventFilter';
import { newId } from '@/domain/ids';
import { DAY_MS, toEpochMs, toInstant } from '@/domain/time';
import { FEED_API, type HistoryRequest } from '@/protocol/feed';
import type { Snapshot } from '@/protocol/log';
import { snapshotTaken } from '@/store/actions';
import { momentSought, playingSet, replayEnded, speedSet } from '@/store/replay';
import { runReplay } from '@/store/replayPlayer';
import { eventually } from '../support/eventually';
import { memoryStore } from '../support/memoryStore';
import { addPeople, eventsAfter, freshSwipes, ingest, next, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let log: LogEvent[];
let people: string[];
let matchmakerId: string;
let takenBack: string;
const [firstImport, secondImport] = [newId(), newId()];
const recorded: Snapshot[] = [];

const ask = (path: string, { types, ...rest }: HistoryRequest & Record<string, unknown> = {}) =>
  server.owner.send(path, { query: { ...rest, types: types?.join() } });

/** Lets the clock move on, so that the next event is not logged in the snapshot's own millisecond. */
async function record() {
  const snapshot = await server.snapshot();
  recorded.push(snapshot);
  await eventually(() => expect(Date.now()).toBeGreaterThan(snapshot.now + 1));
}

beforeAll(async () => {
  server = await startServer();
  const matchmaker = await server.addUser('matchmaker');
  matchmakerId = matchmaker.authStore.record!.id;
  await record();
  people = await addPeople(server.owner, 100);
  const swipes = freshSwipes(people);
  // Two imports, cut into by each other and by single writes, that span blocks and checkpoints.
  for (let round = 0; round < 6; round += 1) {
    const history = next(swipes, 700).map((row, n) => ({
      ...row,
      at: toInstant(Date.now() - ((n * 0.071) % 50) * DAY_MS),
    }));
    await ingest(server.owner, { swipes: history, batch: round % 3 ? firstImport : secondImport });
    await record();
    const [{ swiper, target }] = next(swipes, 2);
    const { id } = await swipe(matchmaker, swiper, target);
    await matchmaker.collection('swipes').update(id, { decision: 'pass' });
    if (round === 2) await matchmaker.collection('swipes').delete((takenBack = id));
    await server.owner.collection('profiles').update(people[0], { city: `Town ${round}` });
    await record();
  }
  log = await eventsAfter(server.owner);
});

afterAll(() => server.stop());

const FILTERS: Record<string, () => EventFilter> = {
  nothing: () => ({}),
  types: () => ({ types: ['match.created', 'profile.updated'] }),
  actor: () => ({ actor: matchmakerId }),
  'actor and type': () => ({ actor: server.owner.authStore.record!.id, types: ['profile.updated'] }),
  'person and type': () => ({ person: people[0], types: ['swipe.created'] }),
  import: () => ({ batch: secondImport }),
  'a profile': () => ({ record: people[0] }),
  'an account': () => ({ record: matchmakerId }),
  'a removed swipe': () => ({ record: takenBack }),
};

describe.each(Object.entries(FILTERS))('history filtered by %s', (_, filterOf) => {
  const wanted = (upTo = Infinity) => log.filter((event) => event.seq <= upTo && matches(filterOf(), event));

  it('pages backwards and forwards through exactly the matching events', async () => {
    const limit = Math.min(Math.ceil(wanted().length / 2), 1000);
    const [backwards, forwards]: LogEvent[][] = [[], []];
    for (let more = true; more;) {
      const page = await ask(FEED_API.page.path, { ...filterOf(), limit, before: backwards.at(-1)?.seq });
      backwards.push(...page.events);
      more = page.hasMore;
    }
    for (let more = true; more;) {
      const page = await ask(FEED_API.page.path, { ...filterOf(), limit, after: forwards.at(-1)?.seq ?? 0 });
      forwards.push(...page.events.toReversed());
      more = page.hasMore;
    }
    expect(backwards.map(({ seq }) => seq).toReversed()).toEqual(wanted().map(({ seq }) => seq));
    expect(forwards).toEqual(wanted());
  });

  it('counts any stretch exactly', async () => {
    const { count } = await ask(FEED_API.count.path, { ...filterOf(), after: 333, upTo: 4321 });
    expect(count).toBe(wanted(4321).filter(({ seq }) => seq > 333).length);
  });

  it('folds each import into its first event, with its counts at that moment', async () => {
    const events = wanted(3000);
    const imports: Record<string, Record<string, number>> = {};
    const lines = events.filter(({ batch, type }) => {
      if (!batch || !foldsImports(filterOf())) return true;
      const isFirst = !imports[batch];
      imports[batch] = { ...imports[batch], [type]: (imports[batch]?.[type] ?? 0) + 1 };
      return isFirst;
    });
    const page = await ask(FEED_API.page.path, { ...filterOf(), fold: true, upTo: 3000, limit: 1000 });
    expect(page.events).toEqual(lines.toReversed().slice(0, 1000));
    expect(page.imports).toEqual(imports);
  });
});

it('jumps to a time', async () => {
  const { now, head } = recorded[4];
  expect((await ask(FEED_API.page.path, { at: now, limit: 1 })).events).toEqual([log[head - 1]]);
  expect((await ask(FEED_API.page.path, { at: 0 })).events).toEqual([]);
});

it('tells a count from another history', async () => {
  expect((await ask(FEED_API.count.path, { after: 5, tag: log[4].tag })).reset).toBe(false);
  expect((await ask(FEED_API.count.path, { after: 5, tag: 'another' })).reset).toBe(true);
});

it('replays every figure as it was recorded live', async () => {
  const figuresOf = ({ head, tag, totals, activity, events, now }: Snapshot) => ({
    head,
    tag,
    events,
    ...addBuckets({ ...NO_COUNTERS, totals }, activity, minuteOf(now)),
  });
  expect(log.length).toBeGreaterThan(2 * 2048);
  for (const live of recorded) {
    expect(figuresOf(await ask(FEED_API.replay.path, { at: live.now }))).toEqual(figuresOf(live));
  }
  expect(await ask(FEED_API.replay.path, { at: 0 })).toMatchObject({ head: 0, totals: { swipes: 0 } });
});

it('plays forward to the recorded figures, by events or, when too many fall into a step, by a snapshot', async () => {
  const store = memoryStore({ call: ({ path }, request) => ask(path, request) });
  const [start] = recorded;
  const last = recorded.at(-1)!;
  for (const [from, speed] of [
    [recorded.at(-2)!, 1],
    [start, 1000],
  ] as const) {
    // The present is far ahead, so that the replay does not reach it and end.
    store.dispatch(snapshotTaken({ ...last, now: Date.now() + DAY_MS, receivedAt: Date.now() }));
    for (const action of [momentSought(from.now), speedSet(speed), playingSet(true)]) store.dispatch(action);
    const running = store.dispatch(runReplay(new AbortController().signal));
    await eventually(() => expect(store.getState().replay.view?.cursor?.seq).toBe(last.head));
    expect(store.getState().replay.view?.counters.totals).toEqual(last.totals);
    store.dispatch(replayEnded());
    await running;
  }
});

it('draws a timeline that holds every event', async () => {
  const { from, bars } = await ask(FEED_API.timeline.path);
  expect(from).toBe(toEpochMs(log[0].at));
  expect(bars.reduce((sum: number, bar: number) => sum + bar)).toBe(log.length);
});

it('refuses bad input by name', async () => {
  for (const query of [{ person: 'Anna' }, { types: ["it's"] }, { limit: 1001 }, { before: -1 }]) {
    const { status, response } = await refusal(ask(FEED_API.page.path, query));
    expect([status, Object.keys(response.data)]).toEqual([400, Object.keys(query)]);
  }
});

it('is for staff only', async () => {
  const others = [server.guest, await server.addDisplay(), await server.addUser('integration')];
  for (const { path } of Object.values(FEED_API)) {
    const errors = await Promise.all(
      others.map((client) => refusal(client.send(path, { query: { at: 1 } }))),
    );
    expect(errors.map(({ status }) => status)).toEqual([401, 403, 403]);
  }
});
