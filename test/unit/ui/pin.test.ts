import { afterGuess, lock } from '@/features/deck/pin';

const locked = lock('profile00000001', '2468');

test('a PIN is kept only as a salted hash', () => {
  expect(Object.values(locked)).not.toContain('2468');
  expect(lock(locked.profile, '2468').pinHash).not.toBe(locked.pinHash);
  expect(afterGuess(locked, '2468', 0)).toBeUndefined();
});

test('wrong guesses double the wait, during which even the right PIN is not heard', () => {
  let handOver = locked;
  const waitsS = Array.from({ length: 10 }, () => {
    const nowMs = handOver.waitUntilMs;
    handOver = afterGuess(handOver, '0000', nowMs)!;
    return (handOver.waitUntilMs - nowMs) / 1000;
  });
  expect(waitsS).toEqual([0, 0, 15, 30, 60, 120, 240, 480, 900, 900]);
  expect(afterGuess(handOver, '2468', handOver.waitUntilMs - 1)).toBe(handOver);
  expect(afterGuess(handOver, '2468', handOver.waitUntilMs)).toBeUndefined();
});
