import { COLLECTION_NAMES, COLLECTIONS } from '@/domain/collections';
import { CHANGES, eventType, type LogEvent } from '@/domain/event';
import { DAY_MS, MINUTE_MS } from '@/domain/time';
import { sentenceOf } from '@/ui/events/sentences';
import { initialsOf } from '@/ui/people/initials';
import { formatDate, formatMoment, formatRelative } from '@/ui/time/formats';

const event = (type: string, more: Partial<LogEvent>): LogEvent => ({
  seq: 1,
  tag: '',
  at: '',
  batch: '',
  counts: [],
  type,
  ...more,
});

describe('an event', () => {
  const people = ['a', 'b'];
  test.each<[string, Partial<LogEvent>, string]>([
    ['swipe.created', { people, data: { decision: 'like' } }, '{0} liked {1}'],
    ['swipe.created', { people, data: null }, '{0} answered about {1}'],
    ['match.updated', { people, data: { stage: 'date set' } }, '{0} and {1} set a date'],
    [
      'profile.updated',
      { people, data: { heightCm: 1, birthDate: '' } },
      '{0} was updated: height and birth date',
    ],
    [
      'profile.updated',
      { people, data: { a: 1, b: 1, c: 1, d: 1, e: 1 } },
      '{0} was updated: a, b, c and 2 more',
    ],
    ['user.updated', { people: [], data: { disabled: true } }, '{staff} can no longer sign in'],
    ['alert.raised', { people: [] }, 'An alert was raised'],
    ['hold.ended', { people: ['a'] }, 'A hold was ended for {0}'],
    [
      'swipe.created',
      {
        counts: [
          ['swipes', 1, 1],
          ['likes', 1, 1],
        ],
      },
      'Someone liked a profile',
    ],
    ['swipe.created', { counts: [['swipes', 1, 1]] }, 'Someone passed on a profile'],
    ['swipe.deleted', { counts: [['swipes', 1, -1]] }, 'A swipe was deleted'],
  ])('%s with %j reads "%s"', (type, more, sentence) => expect(sentenceOf(event(type, more))).toBe(sentence));

  test.each(COLLECTION_NAMES)(
    'about %s names only people whom it has, and nobody on a display',
    (collection) => {
      const ids = [...COLLECTIONS[collection].people];
      for (const change of CHANGES) {
        const type = eventType(collection, change);
        const places = sentenceOf(event(type, { people: ids })).match(/(?<=\{)\d/g) ?? [];
        expect(places.filter((place) => Number(place) >= ids.length)).toEqual([]);
        expect(sentenceOf(event(type, {}))).toMatch(/^[A-Z][a-z ]+$/);
      }
    },
  );
});

describe('times', () => {
  const calendar = { timeZone: 'Pacific/Auckland', dateFormat: 'MM/DD/YYYY', clockOffsetMs: 0 };
  const now = Date.parse('2027-03-09T18:00:00Z');

  test.each([
    [-2000, 'just now'],
    [-59_000, '59 s ago'],
    [-90 * MINUTE_MS, '1 h ago'],
    [2 * DAY_MS, 'in 2 d'],
    [-31 * DAY_MS, '02/07/2027'],
  ])('%d ms from now reads "%s"', (ms, text) => expect(formatRelative(now + ms, now, calendar)).toBe(text));

  test('a moment is told in the time zone of the agency, and a date in none', () => {
    expect(formatMoment(now, calendar)).toBe('03/10/2027 07:00:00');
    expect(formatDate('1973-11-01', calendar.dateFormat)).toBe('11/01/1973');
  });
});

test.each([
  ['élodie van der Müller', 'ÉM'],
  ['anna@example.test', 'A'],
  ['𠮷田 花子', '𠮷花'],
  ['+49 30 1234', ''],
])('the initials of %s are "%s"', (name, initials) => expect(initialsOf(name)).toBe(initials));
