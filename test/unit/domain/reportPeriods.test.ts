import { periodBefore, stepFor, stepsOf } from '@/domain/figures/periods';

const period = (text: string) => ({ from: text.slice(0, 10), to: text.slice(11) });

test.each([
  ['2024-03-01 2024-03-31', 'before', '2024-02-01 2024-02-29'],
  ['2026-03-01 2026-03-10', 'before', '2026-02-01 2026-02-10'],
  ['2026-03-01 2026-03-30', 'before', '2026-02-01 2026-02-28'],
  ['2026-04-01 2026-06-30', 'before', '2026-01-01 2026-03-31'],
  ['2026-01-05 2026-01-11', 'before', '2025-12-29 2026-01-04'],
  ['2026-04-01 2026-05-10', 'quarter', '2026-01-01 2026-02-10'],
  ['2024-01-01 2024-02-29', 'year', '2023-01-01 2023-02-28'],
] as const)('%s, against the %s, is compared with %s', (days, comparison, earlier) => {
  expect(periodBefore(period(days), comparison)).toEqual(period(earlier));
});

test.each([
  ['2026-03-01 2026-03-31', 31],
  ['2026-01-01 2026-03-31', 13],
  ['2025-02-15 2026-02-14', 13],
  ['2000-06-01 2026-02-14', 27],
])('a chart of %s has %i bars, from its first day to its last', (days, count) => {
  const steps = stepsOf(period(days), stepFor(period(days)));
  expect([steps.length, `${steps[0]?.from} ${steps.at(-1)?.to}`]).toEqual([count, days]);
});
