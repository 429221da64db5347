import { concat, defer, delay, map, NEVER, of, Subject, throwError, timer } from 'rxjs';
import { failureWith } from '@/gateway/client';
import { openDoorbell } from '@/gateway/doorbell';
import type { StreamMessage, Transport } from '@/gateway/transport';
import { mirror } from '@/gateway/mirror';
import type { EventsPage } from '@/protocol/log';
import { windowKey, windowOpened } from '@/store/windows';
import { memoryStore } from '../../support/memoryStore';
import { ModelServer } from './modelServer';

const down = () => throwError(() => failureWith('down'));
const gaps = (times: number[]) => times.slice(1).map((time, index) => time - times[index]);

/** A gateway on a transport that answers at once, until a test replaces one of `behaviour`'s methods. */
function setUp(faults: Partial<Transport> = {}) {
  const server = new ModelServer();
  let stream = new Subject<StreamMessage>();
  const healthy: Transport = {
    stream: () => concat(of({ clientId: 'client' }), (stream = new Subject())),
    subscribe: () => of(null),
    snapshot: () => of(server.snapshot()),
    events: (cursor) => of(server.after(cursor)),
    list: (query) => of({ rows: server.list(query) }),
    people: () => of([]),
  };
  const behaviour = { ...healthy, ...faults };
  const calls: Record<string, number[]> = {};
  const recorded = (name: keyof Transport) => {
    calls[name] = [];
    return (argument: never) =>
      defer(() => {
        calls[name].push(Date.now());
        return behaviour[name](argument);
      });
  };
  const transport = Object.fromEntries(
    Object.keys(healthy).map((name) => [name, recorded(name as keyof Transport)]),
  ) as never as Transport;

  const store = memoryStore();
  const sources = {
    transport,
    store,
    visible: of(true),
    doorbell: openDoorbell(transport),
    wantedNames: NEVER,
    onFailure() {},
  };
  const dispatches: number[] = [];
  const running = mirror({ ...sources, frame: () => timer(16) }).subscribe((frame) => {
    dispatches.push(Date.now());
    store.dispatch(frame);
  });
  stop = () => running.unsubscribe();
  return {
    ...{ server, store, calls, dispatches, behaviour, healthy },
    connection: () => store.getState().connection,
    ring: () => stream.next({}),
    deliver: (page: EventsPage) => stream.next({ page }),
    /** Writes a row, and gives the function that delivers its page. */
    write() {
      const after = server.head();
      server.create();
      const page = server.after(after);
      return () => stream.next({ page });
    },
    dropStream: () => stream.error(failureWith('dropped')),
  };
}

let stop: () => void;
beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => stop());

test('retries from the very first connect, on the schedule, without end', () => {
  const { calls, connection } = setUp({ stream: down });
  expect(connection().state).toBe('connecting');
  jest.advanceTimersByTime(3_600_000);
  expect(gaps(calls.stream).slice(0, 9)).toEqual([200, 300, 500, 1000, 1200, 1500, 2000, 2000, 2000]);
  expect(calls.stream.at(-1)).toBeGreaterThan(3_598_000);
  expect(connection()).toMatchObject({
    state: 'reconnecting',
    reason: 'Failed to establish realtime connection.',
  });
});

test('starts the schedule afresh once it has been connected', () => {
  const { calls, behaviour, healthy, connection, dropStream } = setUp({ stream: down });
  jest.advanceTimersByTime(10_000);
  behaviour.stream = healthy.stream;
  jest.advanceTimersByTime(3000);
  expect(connection()).toMatchObject({ state: 'connected', reason: '' });
  dropStream();
  jest.advanceTimersByTime(1000);
  expect(calls.stream.at(-1)).toBe(13_200);
});

test('gives a stream 15 s to connect, and shows the figures meanwhile', () => {
  const { calls, connection, store } = setUp({ stream: () => NEVER });
  jest.advanceTimersByTime(14_900);
  expect(connection().state).toBe('connecting');
  expect(store.getState().log.cursor).not.toBeNull();
  jest.advanceTimersByTime(1000);
  expect(connection()).toMatchObject({ state: 'reconnecting', reason: 'EventSource connect took too long.' });
  expect(gaps(calls.stream)).toEqual([15_200]);
});

test.each(['subscribe', 'events'] as const)('retries %s 3 times, then rebuilds the stream', (request) => {
  const { calls } = setUp({ [request]: down });
  jest.advanceTimersByTime(1300);
  expect(calls.stream).toHaveLength(2);
  expect(calls[request].filter((time) => time < calls.stream[1])).toHaveLength(4);
});

test.each([
  ['is refused', { stream: down }],
  ['is held up', { stream: () => NEVER }],
  ['cannot subscribe', { subscribe: () => throwError(() => ({ ...failureWith('No'), status: 400 })) }],
])('keeps pulling while the stream %s, and does not say that it is live', (_, faults) => {
  const { server, store, connection } = setUp(faults);
  for (let round = 1; round <= 10; round += 1) {
    jest.advanceTimersByTime(700);
    for (let count = 0; count < 12; count += 1) server.create();
    jest.advanceTimersByTime(2100);
    expect(store.getState().log.cursor?.seq).toBe(round * 12);
    expect(connection().state).not.toBe('connected');
  }
});

test('a stream that cannot subscribe is reopened on the schedule', () => {
  const { calls } = setUp({ subscribe: () => throwError(() => ({ ...failureWith('No'), status: 400 })) });
  jest.advanceTimersByTime(11_000);
  expect(gaps(calls.stream)).toEqual([200, 300, 500, 1000, 1200, 1500, 2000, 2000, 2000]);
});

describe('when a stream closes', () => {
  test('and the next one opens, the screen stays live and misses nothing', () => {
    const { store, server, connection, dropStream } = setUp();
    jest.advanceTimersByTime(1000);
    const states = new Set<string>();
    store.subscribe(() => states.add(connection().state));
    for (let round = 0; round < 3; round += 1) {
      dropStream();
      server.create();
      jest.advanceTimersByTime(5000);
    }
    expect([[...states], store.getState().log.cursor?.seq]).toEqual([['connected'], 3]);
  });

  test.each([
    ['fails', { stream: down }, 250],
    ['hangs', { stream: () => NEVER }, 2050],
    ['opens, but its pull hangs', { events: () => NEVER }, 2050],
  ])('and the next one %s, the screen says so', (_, faults, byMs) => {
    const { behaviour, connection, dropStream } = setUp();
    jest.advanceTimersByTime(1000);
    Object.assign(behaviour, faults);
    dropStream();
    jest.advanceTimersByTime(byMs);
    expect(connection().state).toBe('reconnecting');
  });
});

describe('after 15 s of silence it pulls, and', () => {
  test('stays connected when there is nothing new', () => {
    const { calls, connection } = setUp();
    jest.advanceTimersByTime(46_000);
    expect(gaps(calls.events)).toEqual([15_000, 15_000, 15_000]);
    expect([calls.stream.length, connection().state]).toEqual([1, 'connected']);
  });

  test('rebuilds the stream when there is', () => {
    const { calls, server, store } = setUp();
    jest.advanceTimersByTime(1000);
    server.create();
    jest.advanceTimersByTime(15_000);
    expect(calls.stream).toHaveLength(2);
    expect(store.getState().log.counters.totals.profiles).toBe(1);
  });

  test.each([
    ['fails', down, 15_100],
    ['hangs', () => NEVER, 20_100],
  ])('says that it is not live when the pull %s', (_, events, byMs) => {
    const { behaviour, connection } = setUp();
    jest.advanceTimersByTime(1000);
    behaviour.events = events;
    jest.advanceTimersByTime(byMs - 1000);
    expect(connection().state).toBe('reconnecting');
  });
});

test('under a storm of rings it dispatches once a frame and refetches a list once a second', () => {
  const { calls, dispatches, server, store, ring } = setUp();
  const query = { collection: 'profiles', sort: ['-created'] } as const;
  store.dispatch(windowOpened(query));
  for (let ms = 0; ms < 5000; ms += 10) {
    server.create();
    ring();
    jest.advanceTimersByTime(10);
  }
  jest.advanceTimersByTime(60);
  expect(Math.min(...gaps(dispatches))).toBeGreaterThanOrEqual(16);
  expect(Math.min(...gaps(calls.list))).toBeGreaterThanOrEqual(1000);
  expect(store.getState().windows[windowKey(query)].ids).toEqual(server.list(query).map(({ id }) => id));
});

test('takes a snapshot instead of catching up from far behind', () => {
  const { calls, server, store, ring } = setUp();
  jest.advanceTimersByTime(1000);
  for (let count = 0; count <= 20_000; count += 1) server.create();
  ring();
  jest.advanceTimersByTime(1000);
  expect([calls.snapshot.length, calls.events.length]).toEqual([2, 2]);
  expect(store.getState().log.counters.totals.profiles).toBe(20_001);
});

test('in a crowd a screen pulls less often, and less still while its pulls queue', () => {
  const { server, behaviour, calls, ring } = setUp();
  const gapWith = (screens: number, tookMs: number) => {
    behaviour.events = (cursor) => timer(tookMs).pipe(map(() => ({ ...server.after(cursor), screens })));
    for (let ms = 0; ms < 5000; ms += 1) {
      ring();
      jest.advanceTimersByTime(1);
    }
    return gaps(calls.events).at(-1);
  };
  expect(gapWith(1, 5)).toBe(25);
  expect(gapWith(51, 5)).toBe(105);
  expect(gapWith(51, 280)).toBe(280 + 600);
});

describe('pages that the stream carries', () => {
  function listening() {
    const gateway = setUp();
    jest.advanceTimersByTime(2000);
    gateway.calls.events.length = 0;
    return { ...gateway, seqs: () => gateway.store.getState().log.feed.map(({ seq }) => seq) };
  }

  test('need no pull, even when they overtake each other or come twice', () => {
    const { write, calls, seqs } = listening();
    const [first, second, third] = [write(), write(), write()];
    for (const deliver of [second, first, first, third]) deliver();
    jest.advanceTimersByTime(500);
    expect([seqs(), calls.events]).toEqual([[3, 2, 1], []]);
  });

  test('that share a frame leave the last name and the changed agency in the store', () => {
    const { server, store, deliver } = listening();
    const agency = { ...server.snapshot().agency, name: 'Renamed' };
    const carry = (name: string, changes = {}) => {
      const after = server.head();
      server.create();
      deliver({ ...server.after(after), people: [{ id: 'ada', name }], ...changes });
    };
    carry('Ada');
    jest.advanceTimersByTime(100);
    carry('Ada King', { agency });
    carry('Ada', { agency: null });
    jest.advanceTimersByTime(100);
    const { people, log } = store.getState();
    expect([people.ada.name, log.agency, log.feed.length]).toEqual(['Ada', agency, 3]);
  });

  test('are pulled when one is missing', () => {
    const { write, calls, seqs } = listening();
    write();
    write()();
    jest.advanceTimersByTime(100);
    expect([seqs(), calls.events.length]).toEqual([[2, 1], 1]);
  });

  test('are not taken from another history', () => {
    const { server, write, calls, store } = listening();
    const restore = server.backUp();
    write()();
    restore();
    write();
    write()();
    jest.advanceTimersByTime(100);
    expect(calls.snapshot).toHaveLength(2);
    expect(store.getState().log.feed).toEqual(server.events.toReversed());
  });

  test('leave a busy screen one pull in 7.5 to 15 s, however slow, and one more when the rush is over', () => {
    const { server, behaviour, write, calls, seqs } = listening();
    behaviour.events = (cursor) => of(server.after(cursor)).pipe(delay(300));
    for (let count = 0; count < 600; count += 1) {
      write()();
      jest.advanceTimersByTime(100);
    }
    expect(calls.events.length).toBeGreaterThanOrEqual(4);
    for (const gap of gaps(calls.events)) expect(gap).toBeGreaterThanOrEqual(7500);
    const pulls = calls.events.length;
    jest.advanceTimersByTime(2000);
    expect([seqs().length, calls.events.length]).toEqual([600, pulls + 1]);
  });
});
