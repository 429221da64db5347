import fc from 'fast-check';
import { mergeAnswers } from '@/domain/customAnswers';
import { ageConditions } from '@/domain/filters/ages';
import { ageOf } from '@/domain/profile';
import { satisfies } from '@/domain/satisfies';
import { addDays, yearOf } from '@/domain/time';
import { readTypedDate } from '@/ui/form/typedDate';

test.each([
  ['MM/DD/YYYY', ['11/01/1973', '11/1/1973', '11-1-1973', '11011973', ' 1973-11-01 '], '1973-11-01'],
  ['DD.MM.YYYY', ['01.11.1973', '1.11.1973', '1/11/1973', '1. 11. 1973', '01111973'], '1973-11-01'],
  ['YYYY-MM-DD', ['1973-11-01', '1973/11/1', '19731101'], '1973-11-01'],
  ['MM/DD/YYYY', ['13/01/1973', '02/29/1973', '11/1/73', '11/1', '1973', 'soon', ''], undefined],
])('under %s, %j reads as %s', (format, texts, date) => {
  expect(texts.map((text) => readTypedDate(text, format))).toEqual(texts.map(() => date));
});

test('the age filter finds exactly those whose shown age is in its range', () => {
  const bound = fc.option(fc.integer({ min: 29, max: 32 }), { nil: undefined });
  const days = fc.integer({ min: 0, max: 1500 });
  const agrees = fc.property(
    days,
    days,
    fc.constantFrom('date', 'year', 'nothing'),
    bound,
    bound,
    (born, now, known, youngest, oldest) => {
      const [date, today] = [addDays('1995-01-01', born), addDays('2026-01-01', now)];
      const row = {
        id: '',
        birthDate: known === 'date' ? date : '',
        birthYear: known === 'nothing' ? 0 : yearOf(date),
      };
      const age = ageOf(row, today)?.years;
      const expected = age !== undefined && age >= (youngest ?? 0) && age <= (oldest ?? Infinity);
      return (
        ageConditions(youngest, oldest, today).every((condition) => satisfies(row, condition)) === expected
      );
    },
  );
  fc.assert(agrees, { seed: 4, numRuns: 3000 });
});

test('custom answers merge question by question', () => {
  const seen = { diet: 'any', pets: 'cat', sign: 'Leo' };
  expect(mergeAnswers(seen, { diet: 'vegan', pets: 'cat' }, { ...seen, pets: 'dog' })).toEqual({
    diet: 'vegan',
    pets: 'dog',
  });
  expect(mergeAnswers(seen, { ...seen, diet: 'vegan' }, { ...seen, diet: 'raw' })).toBeUndefined();
});
