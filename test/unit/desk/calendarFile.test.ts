import type { Match } from '@/domain/match';
import { calendarFile } from '@/features/desk/matches/calendarFile';

const MATCH = {
  id: 'match0000000001',
  created: '2027-03-09 10:00:00.000Z',
  dateAt: '2027-03-12 18:00:00.000Z',
  dateNumber: 1,
};

const linesOf = (partner: string | object, datePlace = '', now = '2027-03-09T11:00:00Z') =>
  calendarFile(
    { ...MATCH, datePlace } as Match,
    typeof partner === 'string' ? { name: partner } : partner,
    Date.parse(now),
  )
    .replace(/\r\n[ \t]/g, '')
    .split(/\r\n|\r|\n/);

test('gives the moment, and of the other side the first name alone', () => {
  expect(linesOf('Ben Sample')).toEqual(
    expect.arrayContaining(['DTSTART:20270312T180000Z', 'SUMMARY:Date with Ben']),
  );
  for (const contact of ['ben@example.com', '+49 170 5550101', ''])
    expect(linesOf(contact)).toContain('SUMMARY:Date');
});

test('keeps names and places as text', () => {
  const lines = linesOf({ cardName: 'Zoë;Ann\\' }, 'Café, 2nd floor\rEND:VEVENT\nURL:x');
  expect(lines).toContain(String.raw`SUMMARY:Date with Zoë\;Ann\\`);
  expect(lines).toContain(String.raw`LOCATION:Café\, 2nd floor END:VEVENT URL:x`);
});

test('a later file replaces the earlier entry', () => {
  const identity = (now: string) =>
    linesOf('Ben', '', now)
      .filter((line) => /^(UID|SEQUENCE)/.test(line))
      .sort();
  expect(identity('2027-03-09T11:00:00Z')).toEqual(['SEQUENCE:60', 'UID:match0000000001-1@matchdeck']);
  expect(identity('2027-03-09T12:00:00Z')).toEqual(['SEQUENCE:120', 'UID:match0000000001-1@matchdeck']);
});
