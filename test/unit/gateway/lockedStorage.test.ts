// WebKit can leave a store locked by a page that has gone. Nothing may wait for it without limit, or be lost to it.
import { of } from 'rxjs';
import { database } from '@/device/database';
import { writeDraft } from '@/device/draftStorage';
import { transact } from '@/device/transactions';
import type { Write } from '@/domain/write';
import { restoreBefore } from '@/gateway/offline/restore';
import { outboxSender } from '@/gateway/outbox/outboxSender';
import { runOutbox } from '@/gateway/outbox/runOutbox';
import { OFFLINE_MESSAGES } from '@/protocol/messages';
import { draftsRestored } from '@/store/drafts';

jest.mock('@/device/database', () => ({ ...jest.requireActual('@/device/database'), database: jest.fn() }));
jest.mock('@/device/tabs', () => ({ openChannel: () => ({ messages: [], post() {}, close() {} }) }));
jest.mock('@/gateway/outbox/outboxSender');

const NOTE = { id: 'note' } as Write;

/** A database with one draft, whose requests all wait for `unlock`. An aborted transaction stores nothing. */
function lockedDatabase() {
  const stored: unknown[] = [];
  let unlock!: () => void;
  const unlocked = new Promise<void>((resolve) => (unlock = resolve));

  function transaction() {
    let abort!: () => void;
    const done = new Promise<void>((resolve, reject) => {
      abort = () => reject(new Error('Aborted'));
      void unlocked.then(resolve);
    });
    const answer = (value?: unknown) => () => done.then(() => value);
    const put = (value: unknown) => done.then(() => stored.push(value));
    const store = {
      put,
      add: put,
      get: answer(),
      clear: answer(),
      getAll: answer(['Half a thought']),
      getAllKeys: answer([['me', 'note']]),
      index: () => ({ getAll: answer([]) }),
    };
    return { store, objectStore: () => store, done, abort, commit() {} };
  }

  const opened = { transaction } as never;
  jest.mocked(database).mockResolvedValue(opened);
  return {
    opened,
    async storedOnceUnlocked() {
      unlock();
      await jest.advanceTimersByTimeAsync(0);
      return stored;
    },
  };
}

/** What a promise has given or thrown after `ms`. */
async function after(ms: number, promise: Promise<unknown>) {
  let outcome: unknown = 'still waiting';
  void promise.catch((error) => error).then((result) => (outcome = result));
  await jest.advanceTimersByTimeAsync(ms);
  return outcome;
}

let storage: ReturnType<typeof lockedDatabase>;

beforeEach(() => {
  jest.useFakeTimers();
  Object.assign(globalThis, { window: new EventTarget(), IDBKeyRange: { bound: () => null } });
  storage = lockedDatabase();
});
afterEach(() => jest.useRealTimers());

test('the app starts after 2 seconds, and takes in its drafts however late they come', async () => {
  const actions: unknown[] = [];
  const started = { type: 'started' };
  restoreBefore(of(started), 'me', {} as never).subscribe((action) => actions.push(action));
  await jest.advanceTimersByTimeAsync(1999);
  expect(actions).toEqual([]);
  await jest.advanceTimersByTimeAsync(1);
  expect(actions).toEqual([started]);
  await jest.advanceTimersByTimeAsync(60_000);
  await storage.storedOnceUnlocked();
  expect(actions).toEqual([started, draftsRestored({ note: 'Half a thought' })]);
});

test.each([
  ['goes straight to the server', {}, 'saved'],
  [
    'is refused to its form if the server is away too',
    'later',
    expect.objectContaining({ message: OFFLINE_MESSAGES.storageBroken }),
  ],
] as const)('a write %s, and is not queued later on', async (_, delivery, outcome) => {
  const deliver = jest.fn(async () => delivery);
  jest.mocked(outboxSender).mockReturnValue(deliver);
  // 10 seconds to store it, and 10 to see whether other writes come first.
  expect(await after(20_000, runOutbox({} as never, 'me', () => {}).write(NOTE))).toEqual(outcome);
  expect(deliver.mock.calls).toEqual([[NOTE]]);
  expect(await storage.storedOnceUnlocked()).toEqual([]);
});

test.each(['a locked store', 'a database that opens late'])('a draft outlasts %s', async (obstacle) => {
  if (obstacle !== 'a locked store')
    jest.mocked(database).mockReturnValue(new Promise((open) => setTimeout(open, 10_001, storage.opened)));
  expect(await after(10_000, writeDraft('me', 'note', 'Typed'))).toMatchObject({ name: 'TimeoutError' });
  await jest.advanceTimersByTimeAsync(1);
  expect(await storage.storedOnceUnlocked()).toEqual(['Typed']);
});

test('a page that is left gives up what can be fetched again, and keeps what was typed', async () => {
  for (const kind of ['cache', 'write', 'writeOrFail'] as const)
    await after(
      0,
      transact(kind, ['copies'], ({ store }) => store.put(kind, 'me')),
    );
  window.dispatchEvent(new Event('pagehide'));
  expect(await storage.storedOnceUnlocked()).toEqual(['write', 'writeOrFail']);
});
