import { api } from '@/store/api';
import type { WriteOutcome } from '@/store/ports';
import '@/store/requests/writes';
import { memoryStore } from '../../support/memoryStore';

test('an update waits for a write that a request form has under way', async () => {
  jest.useFakeTimers();
  let answer: (outcome: WriteOutcome) => void = () => {};
  const store = memoryStore({ write: () => new Promise((resolve) => (answer = resolve)) });
  const { write } = api.endpoints as Record<'write', { initiate(intent: object): never }>;
  store.dispatch(write.initiate({ kind: 'delete', collection: 'users', record: 'u1', label: 'Remove' }));
  await jest.advanceTimersByTimeAsync(10);
  expect(store.getState().device.busy).toBe(1);
  answer('saved');
  await jest.advanceTimersByTimeAsync(10);
  expect(store.getState().device.busy).toBe(0);
  jest.useRealTimers();
});
