import { cardOf } from '@/domain/card';
import { type CustomField, inOrder } from '@/domain/customField';
import { readAnswer } from '@/domain/imports/cells/answers';
import type { Profile } from '@/domain/profile';
import { checksOf } from '@/domain/suggestions/checks';
import { answerWords, demandWords } from '@/domain/suggestions/wording';
import { lengthText, type Units } from '@/domain/units';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { checkFields, emptyValues } from '@/domain/validation/rules';
import { readTypedLength } from '@/ui/form/typedLength';

const TODAY = '2027-03-09';
const person = (values: object) =>
  ({ ...emptyValues(PROFILE_RULES), photos: [], ...values }) as unknown as Profile;
const question = (name: string, type: string, more = {}) =>
  ({ name, type, options: [], onCard: true, created: '', ...more }) as unknown as CustomField;

test('every height in feet and inches, and every distance in miles, reads back as it was typed', () => {
  const back = (length: 'heightCm' | 'distanceKm', typed: string) =>
    lengthText(length, readTypedLength(length, typed, 'imperial')!, 'imperial');
  for (let inches = 48; inches < 96; inches += 1) {
    const typed = `${Math.floor(inches / 12)}′${inches % 12}″`;
    expect(back('heightCm', typed)).toBe(typed);
  }
  for (let miles = 2; miles <= 3000; miles += 1)
    expect(back('distanceKm', `${miles}`)).toBe(`${miles} miles`);
});

test.each([`5'11"`, '5’11', '5 11', '5.11', '5 ft 11 in', '71', '180', '1,80 m'])('%s is 180 cm', (typed) =>
  expect(readTypedLength('heightCm', typed, 'imperial')).toBe(180),
);

test.each([
  [
    { criterion: 'custom.Pets', anyOf: ['Dog'] },
    { custom: { Pets: 'Cat; dog' } },
    'answers “Pets” with Dog',
    'answers “Pets” with Dog',
  ],
  [
    { criterion: 'custom.Floor', min: 0, max: 2 },
    { custom: { Floor: '-1' } },
    'answers “Floor” with 0 to 2',
    'answers “Floor” with -1',
  ],
  [
    { criterion: 'custom.Free', max: '2027-05-01' },
    { custom: { Free: '2027-06-02' } },
    'answers “Free” with 1 May 2027 or earlier',
    'answers “Free” with 2 June 2027',
  ],
  [
    { criterion: 'custom.Weekends', contains: ['golf'] },
    { custom: { Weekends: 'Sailing' } },
    'mentions golf under “Weekends”',
    'does not mention that under “Weekends”',
  ],
  [
    { criterion: 'heightCm', min: 183 },
    { heightCm: 182 },
    'is at least 6′0″ tall',
    'is just under 6′0″ tall',
  ],
  [
    { criterion: 'distanceKm', max: 48 },
    { location: { lat: 51, lon: 10 } },
    'lives at most 30 miles away',
    'lives 69 miles away',
  ],
])('a must of %j is put into words', (must, other, demand, answer) => {
  const units: Units = 'imperial';
  const asker = person({ location: { lat: 50, lon: 10 }, preferences: [{ weight: 'must', ...must }] });
  const check = checksOf(asker, person(other), TODAY)[0]!;
  expect([demandWords(check.requirement, units), answerWords(check, units)]).toEqual([
    `must have someone who ${demand}`,
    answer,
  ]);
});

test.each([
  { criterion: 'custom.', anyOf: ['a'] },
  { criterion: 'custom.Floor', min: 3, max: 2 },
  { criterion: 'custom.Floor', min: 3, max: TODAY },
  { criterion: 'custom.Floor', min: 'high' },
  { criterion: 'custom.Floor', min: 1, anyOf: ['a'] },
])('%j is no preference', (asked) =>
  expect(checkFields(PROFILE_RULES, { preferences: [{ weight: 1, ...asked }] }).problems).toHaveProperty(
    'preferences',
  ),
);

test('a card shows marked answers, and no typed words that staff have not approved', () => {
  const questions = [
    question('Pets', 'choices', { options: ['Cat', 'Dog'] }),
    question('Income', 'number', { onCard: false }),
    question('Floor', 'number'),
    question('Free', 'date'),
    ...['Motto', 'Weekends', 'Dream'].map((name) => question(name, 'text')),
  ];
  const custom = {
    Pets: 'dog; call 0171',
    Income: '5',
    Floor: 'call me',
    Free: TODAY,
    Motto: 'Onwards',
    Weekends: 'Call 0171',
    Dream: 'Call',
  };
  expect(
    cardOf(person({ custom, cardAnswers: { Motto: 'Onwards', Weekends: 'Golf' } }), TODAY, questions).facts,
  ).toEqual([
    { label: 'Pets', value: 'Dog' },
    { label: 'Free', value: '9 March 2027' },
    { label: 'Motto', value: 'Onwards' },
  ]);
});

test('a section stands where its first question does', () => {
  const at = (position: number, section: string) => question(String(position), 'text', { position, section });
  expect(inOrder([at(3, 'Life'), at(2, 'Work'), at(1, 'Life')]).map(({ name }) => name)).toEqual([
    '1',
    '3',
    '2',
  ]);
});

test.each([
  ['choices', 'cat, Yes, both, Newt', { answer: 'Cat; Yes, both; Newt' }],
  ['choice', 'CAT', { answer: 'Cat' }],
  ['number', '2,5', { answer: '2.5' }],
  ['number', '80.000', { problem: expect.stringMatching(/thousands/) }],
  ['number', 'lots', { problem: 'Must be a number.' }],
])('a cell of %s that reads %s', (type, text, reading) =>
  expect(
    readAnswer(question('Pets', type, { options: ['Cat', 'Yes, both'] }), text, () => undefined),
  ).toEqual(reading),
);
