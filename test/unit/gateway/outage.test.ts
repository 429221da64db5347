import { BaseAuthStore } from 'pocketbase';
import { type Failure, isOutage } from '@/domain/failure';
import { askAgain } from '@/gateway/askAgain';
import { createClient, failureWith, orFailure } from '@/gateway/client';
import { eventsPulled } from '@/store/actions';
import { api } from '@/store/api';
import { momentSought, replayFailed } from '@/store/replay';
import { memoryStore } from '../../support/memoryStore';
import { ModelServer } from './modelServer';

const heard = () => eventsPulled({ ...new ModelServer().after({ seq: 0, tag: '' }), receivedAt: Date.now() });

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.restoreAllMocks());

test('a slow request is waited for while the server answers, and fails once the link is silent', async () => {
  let isSilent = false;
  jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (url) =>
      String(url).endsWith('/health') && !isSilent ? new Response(null) : new Promise(() => {}),
    );
  let failure: Failure | undefined;
  const client = createClient('http://127.0.0.1', new BaseAuthStore());
  orFailure(client.send('/slow', { method: 'POST' })).catch((error) => (failure = error));
  await jest.advanceTimersByTimeAsync(121_000);
  expect(failure).toBeUndefined();
  isSilent = true;
  await jest.advanceTimersByTimeAsync(20_000);
  expect(isOutage(failure!)).toBe(true);
});

test('a read on a dead connection is given up, though new connections work', async () => {
  jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (url) =>
      String(url).endsWith('/health') ? new Response(null) : new Promise(() => {}),
    );
  const failed = jest.fn();
  orFailure(createClient('http://127.0.0.1', new BaseAuthStore()).send('/replay', {})).catch(failed);
  await jest.advanceTimersByTimeAsync(30_000);
  expect(isOutage(failed.mock.calls[0][0])).toBe(true);
});

test('a read that an outage broke is repeated when the server is back, and a refused one is not', async () => {
  let isDown = true;
  const answer = jest.fn(async (status: number) => {
    if (isDown) throw { ...failureWith('No'), status };
    return 'answer';
  });
  const { read } = api.injectEndpoints({
    endpoints: (build) => ({
      read: build.query<string, number>({ query: (status) => () => answer(status) }),
    }),
  }).endpoints;
  const store = memoryStore();
  const running = askAgain(store).subscribe();
  const statuses = [0, 502, 403];
  for (const status of statuses) void store.dispatch(read.initiate(status));
  await jest.advanceTimersByTimeAsync(5000);
  isDown = false;
  store.dispatch(heard());
  await jest.advanceTimersByTimeAsync(100);
  expect(statuses.map((status) => read.select(status)(store.getState()).status)).toEqual([
    'fulfilled',
    'fulfilled',
    'rejected',
  ]);
  running.unsubscribe();
});

test('a seek that an outage broke goes on when the server is back', () => {
  const store = memoryStore();
  store.dispatch(momentSought(5000));
  store.dispatch(replayFailed(failureWith('down')));
  expect(store.getState().replay.soughtMs).toBeNull();
  store.dispatch(heard());
  expect(store.getState().replay).toMatchObject({ soughtMs: 5000, failure: undefined });
});
