import { is, type Query } from '@/domain/query';
import type { Intent } from '@/domain/write';
import { failureWith } from '@/gateway/client';
import { COPY_LASTS_MS } from '@/protocol/constants';
import { connectionLost, eventsPulled, snapshotTaken, windowFailed, windowLoaded } from '@/store/actions';
import { copyOf, copyRestored, isUsableCopy } from '@/store/offlineCopy';
import { outboxChanged, sentWritesArrived } from '@/store/outbox';
import { selectRow } from '@/store/selectors';
import { windowClosed, windowKey, windowOpened } from '@/store/windows';
import { selectIsPartial, selectTrueAt, selectWindowView } from '@/store/windowView';
import { memoryStore } from '../../support/memoryStore';
import { ModelServer } from '../gateway/modelServer';

const all: Query = { collection: 'profiles', sort: ['-created'] };
const inUlm: Query = { ...all, where: [is('city', 'Ulm')] };
const inKiel: Query = { ...all, where: [is('city', 'Kiel')] };

function setUp() {
  const server = new ModelServer();
  for (let count = 0; count < 3; count += 1) server.create();
  const store = memoryStore();
  const blanks = { profiles: { id: '', name: '', city: '', tags: [], photos: [] } };
  store.dispatch(snapshotTaken({ ...server.snapshot(), blanks, receivedAt: 1000 }));
  for (const query of [all, inUlm]) {
    store.dispatch(windowOpened(query));
    store.dispatch(
      windowLoaded({ key: windowKey(query), collection: 'profiles', rows: server.list(query), since: [] }),
    );
  }
  const queue = (intents: object[], refusal?: object) =>
    store.dispatch(
      outboxChanged(
        intents.map((intent, index) => ({
          ...{ version: 1, owner: 'me', queuedAt: 0, refusal: refusal as never },
          write: { collection: 'profiles', ...intent, id: `w${index}`, label: '' } as Intent & {
            id: string;
            label: string;
          },
        })),
      ),
    );
  const view = (query: Query) => selectWindowView(store.getState(), windowKey(query));
  return { server, store, queue, view, ids: [...server.rows.keys()] };
}

test('unsent writes show at once, in every list that they belong to', () => {
  const { store, queue, view, ids } = setUp();
  queue([
    { kind: 'create', record: 'new', values: { name: 'Anna', city: 'Kiel', created: 'z' } },
    { kind: 'update', record: 'new', values: { 'photos+': [new Blob(['x'])] } },
    { kind: 'update', record: ids[0], values: { city: 'Kiel' } },
    { kind: 'delete', record: ids[1] },
  ]);
  expect(view(all).ids).toEqual(['new', ids[2], ids[0]]);
  expect(view(inUlm).ids).toEqual([ids[2]]);
  expect(selectRow(store.getState(), 'profiles', 'new')).toMatchObject({
    name: 'Anna',
    tags: [],
    photos: ['pending:w1:0'],
  });
});

test('a refused write uncovers the server’s row, and a sent one stays until its event is due', () => {
  const { store, queue, ids } = setUp();
  const city = () => selectRow(store.getState(), 'profiles', ids[0])?.city;
  const move = [{ kind: 'update', record: ids[0], values: { city: 'Kiel' } }];
  queue(move, failureWith('No'));
  expect(city()).toBe('Ulm');
  queue(move);
  queue([]);
  expect(city()).toBe('Kiel');
  store.dispatch(sentWritesArrived());
  expect(city()).toBe('Ulm');
});

test('offline, a list that was never loaded is answered from what is held, or says that nothing is', () => {
  const { store, view, ids } = setUp();
  const one: Query = { collection: 'profiles', where: [is('id', ids[1])] };
  store.dispatch(connectionLost({ reason: '' }));
  for (const query of [one, inKiel]) {
    store.dispatch(windowOpened(query));
    store.dispatch(windowFailed({ key: windowKey(query), failure: failureWith('down') }));
  }
  expect(view(one).ids).toEqual([ids[1]]);
  expect(view(inKiel)).toMatchObject({
    ids: null,
    failure: { message: expect.stringContaining('never stored') },
  });
  expect(selectIsPartial(store.getState())).toBe(true);
});

test('a restored list is as old as the first event that it missed, not as the last contact', () => {
  const { server, store } = setUp();
  const pullAt = (receivedAt: number) =>
    store.dispatch(eventsPulled({ ...server.after(store.getState().log.cursor!), receivedAt }));
  store.dispatch(windowClosed(windowKey(all)));
  server.create();
  pullAt(2000);
  pullAt(9000);
  const restored = memoryStore();
  restored.dispatch(copyRestored(structuredClone(copyOf(store.getState())!)));
  expect(selectTrueAt(restored.getState())).toBe(9000);
  restored.dispatch(windowOpened(all));
  expect(selectTrueAt(restored.getState())).toBe(2000);
});

test('a copy is not used when it has expired or is of another version', () => {
  const copy = copyOf(setUp().store.getState());
  expect(isUsableCopy(copy, 1000 + COPY_LASTS_MS - 1)).toBe(true);
  expect(isUsableCopy(copy, 1000 + COPY_LASTS_MS)).toBe(false);
  expect(isUsableCopy({ ...copy, version: 0 }, 1000)).toBe(false);
});
