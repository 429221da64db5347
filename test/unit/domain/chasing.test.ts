import { chaseDue } from '@/domain/introductions/chasing';
import { DAY_MS } from '@/domain/time';

const at = (day: number) => Date.UTC(2027, 0, 1) + day * DAY_MS;

test.each([
  ['too early', undefined, 1.9, undefined],
  ['day 2', undefined, 2, 'remind'],
  ['once only', 2, 4.9, undefined],
  ['day 5', 2, 5, 'remind'],
  ['the last reminder has two days', 5, 6.9, undefined],
  ['then it is closed', 5, 7, 'close'],
  ['not right after a matchmaker’s own reminder', 4.5, 5, undefined],
  ['after downtime one reminder comes before closing', undefined, 9, 'remind'],
  ['and has its two days', 9, 10, undefined],
  ['after long downtime a reminder is pointless', undefined, 14, 'close'],
])('chasing: %s', (_, remindedOn, day, due) => {
  expect(chaseDue(at(0), remindedOn === undefined ? 0 : at(remindedOn), at(day))).toBe(due);
});
