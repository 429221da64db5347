import { mergeSources } from '@/features/people/timeline/entries';

const source = (times: string[], horizon?: string) => ({
  entries: times.map((at) => ({ key: at, at })),
  horizon,
  state: 'whole' as const,
});

const timesOf = (...args: Parameters<typeof mergeSources>) => {
  const { entries, hasMore } = mergeSources(...args);
  return [entries.map(({ at }) => at).join(''), hasMore];
};

test('a timeline is newest first, and cut to its size', () => {
  expect(timesOf([source(['7', '2']), source(['9', '4'])], 4)).toEqual(['9742', false]);
  expect(timesOf([source(['7', '2']), source(['9', '4'])], 3)).toEqual(['974', true]);
});

test('it stops where one source has unread rows, so that it has no gap', () => {
  expect(timesOf([source(['8', '6'], '6'), source(['9', '4'], '4'), source(['1'])], 9)).toEqual([
    '986',
    true,
  ]);
});
