import fc from 'fast-check';
import * as v from 'valibot';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { instant, shortcutOf } from '@/domain/validation/rules';

const text = fc.oneof(
  fc.constantFrom(
    '',
    ' ',
    'man',
    'no',
    'paused',
    'abcdefghijklmno',
    ' Ada ',
    'Ada@Example.com',
    ' a@b.c',
    'a@b',
  ),
  fc.constantFrom('1985-04-03', '1985-02-30', '170', 'constructor', 'prototype', '__proto__', 'name'),
  fc.constantFrom(40, 41, 100, 101, 200, 201, 5000, 5001).map((length) => 'x'.repeat(length)),
);
const single = fc.oneof(text, fc.constantFrom(null, true, 0, 49.6, 50, 170.5, 272.4, 1985, NaN));
const anything = fc.oneof(
  single,
  fc.array(single, { maxLength: 3 }),
  fc.dictionary(text, single, { maxKeys: 2 }),
);

test('a shortcut takes only what its rule takes, and gives the same', () => {
  const taken = new Set<string>();
  for (const sent of fc.sample(anything, { seed: 9, numRuns: 3000 }))
    for (const [field, rule] of Object.entries(PROFILE_RULES)) {
      const everyday = shortcutOf(rule)(sent);
      if (everyday === undefined) continue;
      taken.add(field);
      expect([field, everyday]).toEqual([field, v.parse(rule, sent)]);
    }
  expect(Object.keys(PROFILE_RULES).filter((field) => !taken.has(field))).toEqual(['location']);
});

test.each([
  ['2027-03-09T18:00:00.000Z', '2027-03-09 18:00:00.000Z'],
  ['2027-03-09 18:00:00.000Z', '2027-03-09 18:00:00.000Z'],
  ['2027-02-30T18:00:00.000Z', undefined],
  ['2027-03-09T25:00:00.000Z', undefined],
  ['2027-03-09x18:00:00.000Z', undefined],
  ['2027-03-09T18:00:00+0100', undefined],
])('the shortcut for instants takes %s as %s', (sent, stored) => {
  expect(shortcutOf(instant)(sent)).toBe(stored);
});
