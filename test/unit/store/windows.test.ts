import type { Query } from '@/domain/query';
import { accountChanged, eventsPulled, snapshotTaken, windowLoaded } from '@/store/actions';
import { FEED_RING_SIZE } from '@/store/log';
import { PEOPLE_LIMIT } from '@/store/people';
import { ROW_LIMIT } from '@/store/placement';
import { windowClosed, windowKey, windowOpened } from '@/store/windows';
import { memoryStore } from '../../support/memoryStore';
import { ModelServer } from '../gateway/modelServer';

const newest: Query = { collection: 'profiles', sort: ['-created'], perPage: 3 };

function setUp(rows: number) {
  const server = new ModelServer();
  for (let count = 0; count < rows; count += 1) server.create();
  const store = memoryStore();
  store.dispatch(snapshotTaken({ ...server.snapshot(), receivedAt: 0 }));
  const pull = () => {
    const page = server.after(store.getState().log.cursor!);
    const people = page.events.map(({ record }) => ({ id: record!, name: 'Sample' }));
    store.dispatch(eventsPulled({ ...page, people, receivedAt: 0 }));
    return page.events;
  };
  const reply = (query: Query) => ({
    key: windowKey(query),
    collection: query.collection,
    rows: server.list(query),
    since: [],
  });
  const show = (query: Query) => [windowOpened(query), windowLoaded(reply(query))].forEach(store.dispatch);
  const shown = (query: Query) => {
    const { windows, rows } = store.getState();
    return windows[windowKey(query)].ids?.map((id) => rows.profiles.entities[id]);
  };
  return { server, store, pull, reply, show, shown };
}

test('a late reply undoes no edit, delete or create that overtook it', () => {
  const { server, store, pull, reply, show, shown } = setUp(2);
  show(newest);
  const late = reply(newest);
  server.update(0, { city: 'Kiel' });
  server.remove(1);
  server.create();
  store.dispatch(windowLoaded({ ...late, since: pull() }));
  expect(shown(newest)).toEqual(server.list(newest));
});

test('a refetch that changes nothing leaves every row the same object', () => {
  const { store, reply, show } = setUp(3);
  show(newest);
  const { rows, windows } = store.getState();
  store.dispatch(windowLoaded(JSON.parse(JSON.stringify(reply(newest)))));
  expect(store.getState().rows).toBe(rows);
  expect(store.getState().windows).toBe(windows);
});

test('paging through many rows, and a long run of events, stay within the limits', () => {
  const { server, store, pull, show, shown } = setUp(6000);
  show(newest);
  for (let page = 1; page <= 60; page += 1) {
    show({ ...newest, perPage: 100, page });
    store.dispatch(windowClosed(windowKey({ ...newest, perPage: 100, page })));
  }
  for (let count = 1; count <= 2600; count += 1) {
    server.create();
    if (count % 5 === 0) pull();
  }
  const { rows, log, people } = store.getState();
  expect(rows.profiles.ids.length).toBeLessThanOrEqual(ROW_LIMIT);
  expect([log.feed.length, Object.keys(people).length]).toEqual([FEED_RING_SIZE, PEOPLE_LIMIT]);
  expect(shown(newest)).toEqual(server.list(newest));
});

test.each([
  ['signing out', null],
  ['losing the role', { id: 'u1', role: 'waiting', name: '', email: '' } as const],
])('%s empties the store', (_, account) => {
  const { server, store, show } = setUp(3);
  store.dispatch(accountChanged({ account: { id: 'u1', role: 'owner', name: '', email: '' } }));
  store.dispatch(snapshotTaken({ ...server.snapshot(), receivedAt: 0 }));
  show(newest);
  store.dispatch(accountChanged({ account }));
  expect({ ...store.getState(), session: null }).toEqual({
    ...memoryStore().getState(),
    session: null,
    api: expect.anything(),
  });
});
