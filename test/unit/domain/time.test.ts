import { fullYearsBetween, HOUR_MS, parseInstant } from '@/domain/time';
import { dateIn, startOfDay } from '@/domain/zonedTime';

test.each([
  ['2027-03-09T18:00:00Z', '2027-03-09 18:00:00.000Z'],
  ['2027-03-09 18:00:00.123456Z', '2027-03-09 18:00:00.123Z'],
  ['2027-03-09T00:30+0530', '2027-03-08 19:00:00.000Z'],
  ['2027-03-09', '2027-03-09 00:00:00.000Z'],
  ['2027-02-29', undefined],
  ['2027-03-09T25:00', undefined],
  ['03/09/2027', undefined],
])('%s is the instant %s', (text, instant) => expect(parseInstant(text)).toBe(instant));

test('a year is complete on the birthday', () => {
  expect(['2027-03-08', '2027-03-09'].map((day) => fullYearsBetween('1988-03-09', day))).toEqual([38, 39]);
});

test.each([
  ['Europe/Berlin', '2027-03-28', '2027-03-29', 23],
  ['Europe/Berlin', '2027-10-31', '2027-11-01', 25],
  ['Australia/Lord_Howe', '2027-04-04', '2027-04-05', 24.5],
  // Here the clocks skip midnight itself.
  ['America/Havana', '2027-03-14', '2027-03-15', 23],
  ['Asia/Kathmandu', '2027-03-09', '2027-03-10', 24],
])('in %s, %s to %s lasts %d hours', (zone, day, nextDay, hours) => {
  const start = startOfDay(day, zone);
  expect((startOfDay(nextDay, zone) - start) / HOUR_MS).toBe(hours);
  expect([dateIn(start, zone), dateIn(start - 1, zone) < day]).toEqual([day, true]);
});
