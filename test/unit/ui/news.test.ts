import type { LogEvent } from '@/domain/event';
import { MINUTE_MS } from '@/domain/time';
import { isFreshMatch, newsIn } from '@/features/cockpit/news';

const MINUTE = 29_000_000;

const event = (seq: number, values: Partial<LogEvent> = {}): LogEvent => ({
  ...{ seq, tag: `tag${seq}`, type: 'match.created', at: '', batch: '', counts: [['matches', MINUTE, 1]] },
  ...values,
});

test('each import is one line of the ticker, even one that counts nothing, and desk work is none', () => {
  const note = { type: 'note.created', counts: [] };
  const feed = [
    event(7, { ...note, batch: 'notes' }),
    event(6, { counts: [['profiles', MINUTE, 1]] }),
    event(5, note),
    event(4, { batch: 'matches' }),
    event(3),
    event(2, { batch: 'matches' }),
  ];
  expect(newsIn(feed).map(({ event, times }) => [event.seq, times])).toEqual([
    [7, 1],
    [6, 1],
    [4, 1],
    [3, 1],
  ]);
});

test('the ticker can leave out passes, and keeps likes', () => {
  const swipe = (seq: number, ...names: ('swipes' | 'likes')[]) =>
    event(seq, { type: 'swipe.created', counts: names.map((name) => [name, MINUTE, 1]) });
  const feed = [swipe(3, 'swipes'), swipe(2, 'swipes', 'likes'), event(1)];
  expect([true, false].map((withPasses) => newsIn(feed, withPasses).map((line) => line.event.seq))).toEqual([
    [3, 2, 1],
    [2, 1],
  ]);
});

test('the same news in a row is one line, which leaves room for older news', () => {
  const likes = Array.from({ length: 30 }, (_, n) => event(31 - n, { counts: [['likes', MINUTE, 1]] }));
  expect(newsIn([...likes, event(1)])).toMatchObject([
    { event: { seq: 31 }, sentence: 'Someone liked a profile', times: 30 },
    { sentence: 'Two people matched', times: 1 },
  ]);
});

test('a match is celebrated only when it has just happened, and was not imported', () => {
  const now = MINUTE * MINUTE_MS;
  expect(isFreshMatch(event(1), now)).toBe(true);
  expect(isFreshMatch(event(1, { batch: 'matches' }), now)).toBe(false);
  expect(isFreshMatch(event(1), now + 5 * MINUTE_MS)).toBe(false);
});
