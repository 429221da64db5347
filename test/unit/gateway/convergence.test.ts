import fc from 'fast-check';
import {
  BehaviorSubject,
  concat,
  defer,
  delay,
  merge,
  mergeMap,
  NEVER,
  type Observable,
  of,
  Subject,
  throwError,
  timer,
} from 'rxjs';
import { is, type Query } from '@/domain/query';
import { failureWith } from '@/gateway/client';
import { openDoorbell } from '@/gateway/doorbell';
import type { StreamMessage, Transport } from '@/gateway/transport';
import { mirror } from '@/gateway/mirror';
import { eventsPulled, snapshotTaken } from '@/store/actions';
import { windowClosed, windowKey, windowOpened } from '@/store/windows';
import { memoryStore } from '../../support/memoryStore';
import { ModelServer } from './modelServer';

const QUERIES: Query[] = [
  { collection: 'profiles', sort: ['-created'], perPage: 4 },
  { collection: 'profiles', sort: ['-created'], perPage: 4, page: 2 },
  { collection: 'profiles', sort: ['-created'], perPage: 4, where: [is('city', 'Ulm')] },
];

const kind = <Name extends string>(name: Name, weight = 1) => ({
  weight,
  arbitrary: fc.record({
    name: fc.constant(name),
    n: fc.nat(1000),
    ringDelays: fc.array(fc.nat(3000), { maxLength: 3 }),
  }),
});

/** No ring delays is a dropped ring; several are repeats. */
const step = fc.oneof(
  ...[kind('create', 6), kind('move', 3), kind('measure', 3), kind('remove', 2), kind('wait', 8)],
  ...[kind('cut'), kind('backUp'), kind('restore'), kind('hide'), kind('toggleWindow', 2)],
);

/** What the network does to one request: a delay each way, or no reply at all. */
const fate = fc.record({
  there: fc.nat(400),
  back: fc.nat(1500),
  fault: fc.constantFrom('none', 'none', 'none', 'none', 'none', 'fails', 'hangs'),
});

type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;
type Fate = typeof fate extends fc.Arbitrary<infer Value> ? Value : never;

function run(steps: Step[], fates: Fate[]) {
  const server = new ModelServer();
  const rings = new Subject<[delayMs: number, StreamMessage]>();
  const cuts = new Subject<void>();
  const visible = new BehaviorSubject(true);
  const lost = () => throwError(() => failureWith('lost'));

  const request = <Reply>(answer: () => Reply): Observable<Reply> =>
    defer(() => {
      const { there, back, fault } = fates.shift() ?? { there: 1, back: 1, fault: 'none' };
      if (fault === 'hangs') return NEVER;
      return timer(there).pipe(mergeMap(() => (fault === 'fails' ? lost() : of(answer()).pipe(delay(back)))));
    });

  const transport: Transport = {
    stream: () =>
      merge(
        concat(
          request(() => ({ clientId: 'client' })),
          rings.pipe(mergeMap(([ms, ring]) => of(ring).pipe(delay(ms)))),
        ),
        cuts.pipe(mergeMap(lost)),
      ),
    subscribe: () => request(() => null),
    snapshot: () => request(() => server.snapshot()),
    events: (cursor) => request(() => server.after(cursor)),
    list: (query) => request(() => ({ rows: server.list(query) })),
    people: (ids) => request(() => ids.map((id) => ({ id, name: id }))),
  };

  const store = memoryStore();
  const open = new Set(QUERIES);
  for (const query of QUERIES) store.dispatch(windowOpened(query));

  let seq = 0;
  const skippedOrRepeated: number[] = [];
  const sources = {
    transport,
    store,
    visible,
    doorbell: openDoorbell(transport),
    wantedNames: NEVER,
    onFailure() {},
  };
  const running = mirror({ ...sources, frame: () => timer(16) }).subscribe((frame) => {
    for (const action of frame.payload as never[]) {
      if (snapshotTaken.match(action)) seq = action.payload.head;
      if (eventsPulled.match(action)) {
        for (const event of action.payload.events)
          if (event.seq !== (seq += 1)) skippedOrRepeated.push(event.seq);
      }
    }
    store.dispatch(frame);
  });

  let restore = server.backUp();
  for (const { name, n, ringDelays } of steps) {
    const head = server.head();
    const query = QUERIES[n % QUERIES.length];
    if (name === 'create') server.create();
    if (name === 'move') server.update(n, { city: n % 2 ? 'Ulm' : 'Kiel' });
    if (name === 'measure') server.update(n, { heightCm: n });
    if (name === 'remove') server.remove(n);
    if (name === 'wait') jest.advanceTimersByTime(n % 10 === 0 ? n * 30 : n);
    if (name === 'backUp') restore = server.backUp();
    if (name === 'restore') restore();
    // A restore restarts the server.
    if (name === 'cut' || name === 'restore') cuts.next();
    if (name === 'hide') visible.next(!visible.value);
    if (name === 'toggleWindow') {
      store.dispatch(
        open.delete(query) ? windowClosed(windowKey(query)) : (open.add(query), windowOpened(query)),
      );
    }
    // Most rings carry their page, and half come within moments.
    const ring = n % 5 ? { page: server.after(head) } : {};
    if (server.events.length > head.seq)
      for (const ms of ringDelays) rings.next([ms % 2 ? ms : ms % 80, ring]);
  }

  fates.length = 0;
  if (!visible.value) visible.next(true);
  jest.advanceTimersByTime(60_000);
  running.unsubscribe();
  return { server, state: store.getState(), open: [...open], skippedOrRepeated };
}

beforeAll(() => jest.useFakeTimers());

test('whatever is dropped, repeated or delayed, the store ends equal to the server', () => {
  const converges = fc.property(
    fc.array(step, { maxLength: 80, size: 'max' }),
    fc.array(fate, { maxLength: 80, size: 'max' }),
    (steps, fates) => {
      const { server, state, open, skippedOrRepeated } = run(steps, [...fates]);
      expect(skippedOrRepeated).toEqual([]);
      expect(state.connection.state).toBe('connected');
      expect(state.log.counters.totals.profiles).toBe(server.rows.size);
      expect(state.log.cursor?.seq).toBe(server.events.length);
      expect(state.log.feed).toEqual(server.events.toReversed().slice(0, state.log.feed.length));
      for (const query of open) {
        const rows = state.windows[windowKey(query)].ids?.map((id) => state.rows.profiles.entities[id]);
        expect(rows).toEqual(server.list(query));
      }
    },
  );
  fc.assert(converges, { seed: 20270309, numRuns: 200 });
});
