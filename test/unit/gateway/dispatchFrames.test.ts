import { concat, NEVER, of } from 'rxjs';
import { dispatchFrames } from '@/gateway/dispatchFrames';
import { connected, eventsPulled, frameArrived } from '@/store/actions';
import { createStore } from '@/store/store';

afterEach(() => jest.useRealTimers());

test('a screen whose reducer throws is not live until it has begun again', () => {
  jest.useFakeTimers();
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
  const unused = async () => null;
  const store = createStore({} as never, { getItem: unused, setItem: unused, removeItem: unused });
  const live = frameArrived([connected()]);
  const broken = frameArrived([eventsPulled({ events: null } as never)]);
  const mirrors = [of(live, broken, live), of(live)];

  const running = dispatchFrames(store, () => concat(mirrors.shift()!, NEVER)).subscribe();
  expect(store.getState().connection.state).toBe('reconnecting');
  jest.advanceTimersByTime(200);
  expect(store.getState().connection.state).toBe('connected');
  running.unsubscribe();
});
