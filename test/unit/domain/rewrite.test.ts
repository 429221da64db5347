import { isTimeToRewrite } from '@/domain/privacy/rewrite';
import { MINUTE_MS } from '@/domain/time';

test.each([
  [4, 4, false],
  [5, 5, true],
  [29, 4, false],
  [30, 1, true],
  [54, 0.9, false],
  [55, 0, true],
  // The clock was put back since the last write, or since the erasure.
  [55, -10, true],
  [-600, 5, true],
])('%d minutes after an erasure and %d after the last write, a rewrite is due: %s', (waited, quiet, due) => {
  expect(isTimeToRewrite({ waitedMs: waited * MINUTE_MS, quietMs: quiet * MINUTE_MS })).toBe(due);
});
