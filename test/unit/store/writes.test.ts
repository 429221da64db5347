import type { WriteOutcome } from '@/store/ports';
import { sendWrite } from '@/store/writes';
import { memoryStore } from '../../support/memoryStore';

test('an update waits for a write that a form has under way', async () => {
  jest.useFakeTimers();
  let answer: (outcome: WriteOutcome) => void = () => {};
  const store = memoryStore({ write: () => new Promise((resolve) => (answer = resolve)) });
  const removal = { kind: 'delete', collection: 'users', record: 'u1', label: 'Remove', id: 'w1' } as const;
  void store.dispatch((dispatch, _, { gateway }) => sendWrite(removal, gateway, dispatch));
  await jest.advanceTimersByTimeAsync(10);
  expect(store.getState().device.busy).toBe(1);
  answer('saved');
  await jest.advanceTimersByTimeAsync(10);
  expect(store.getState().device.busy).toBe(0);
  jest.useRealTimers();
});
