import fc from 'fast-check';
import { readDate } from '@/domain/imports/cells/dates';
import { HEIGHT_UNITS, readHeight } from '@/domain/imports/cells/heights';
import { readList, readSeeking, writeList } from '@/domain/imports/cells/lists';
import { readPhone } from '@/domain/imports/cells/phones';
import { readCsv } from '@/domain/imports/csv';
import { csvLines } from '@/domain/spreadsheet';
import { DAY_MS, isCalendarDate } from '@/domain/time';

const check = <Values>(property: fc.IProperty<Values>) => fc.assert(property, { seed: 9 });

test('a date is the same day in every spelling and language', () => {
  const days = fc.integer({ min: Date.UTC(1930, 0) / DAY_MS, max: Date.UTC(2026, 0) / DAY_MS });
  const styles = fc.constantFrom('short', 'medium', 'long', 'full') as fc.Arbitrary<'short'>;
  check(
    fc.property(
      days,
      fc.constantFrom('en-US', 'en-GB', 'de', 'fr', 'es'),
      styles,
      (day, locale, dateStyle) => {
        const date = new Date(day * DAY_MS);
        const written = date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
        const iso = date.toISOString().slice(0, 10);
        for (const text of [
          written,
          iso,
          iso.replaceAll('-', ''),
          `${iso} 23:30:00-05:00`,
          String(day + 25569),
        ])
          expect([text, readDate(text, locale === 'en-US' ? 'mdy' : 'dmy', 2027)]).toEqual([text, iso]);
      },
    ),
  );
});

test('a height is the same in every unit', () => {
  check(
    fc.property(fc.integer({ min: 140, max: 215 }), (cm) => {
      const metres = (cm / 100).toFixed(2);
      for (const text of [
        `${cm}`,
        `${cm} cm`,
        `${cm}0mm`,
        metres,
        `${metres.replace('.', ',')} m`,
        metres.replace('.', 'm'),
      ])
        expect([text, readHeight(text, 'metric')]).toEqual([text, cm]);
    }),
  );
  check(
    fc.property(fc.integer({ min: 55, max: 84 }), (total) => {
      const [feet, inches] = [Math.floor(total / 12), total % 12];
      const spellings = [
        `${feet}'${inches}"`,
        `${feet}’ ${inches}”`,
        `${feet} ft. ${inches} in.`,
        `${total} inches`,
      ];
      const read = [
        ...spellings.map((text) => readHeight(text, 'metric')),
        readHeight(`${total}`, 'inches'),
        readHeight(`${feet}.${inches}`, 'feet.inches'),
      ];
      expect(new Set(read)).toEqual(new Set([Math.round(total * 2.54)]));
    }),
  );
});

test('a phone number is the same whatever its prefix and punctuation', () => {
  const prefixes = fc.constantFrom('+49', '0049 ', '+49 (0)', '+49 0', '0', '49', 'tel:+49-');
  check(
    fc.property(
      prefixes,
      fc.stringMatching(/^\d{8}$/),
      fc.constantFrom('', ' ', '-', '.', ' / ', '–'),
      (prefix, digits, gap) => {
        expect(readPhone(`${prefix}151${gap}${digits.slice(0, 4)}${gap}${digits.slice(4)}`, 'DE')).toBe(
          `+49151${digits}`,
        );
      },
    ),
  );
  for (const text of ['4.41E+11', 'none', '0000000000', '123']) expect(readPhone(text, 'DE')).toBeUndefined();
});

test('a list is the same with any joiner, and what we write reads back', () => {
  const words = fc.array(fc.stringMatching(/^[a-zé]{1,6}( [a-z]{1,4})?$/), { minLength: 1 });
  const joiners = fc.constantFrom(',', '; ', ' | ', '\n', ' ::: ', ' / ');
  check(
    fc.property(words, joiners, (items, joiner) => void expect(readList(items.join(joiner))).toEqual(items)),
  );
  const anything = fc.array(
    fc.string({ minLength: 1 }).filter((item) => item === item.trim()),
    { minLength: 1 },
  );
  check(fc.property(anything, (items) => void expect(readList(writeList(items))).toEqual(items)));
  for (const text of ['Women and men', 'w/m', 'Frauen & Männer', 'les deux'])
    expect(readSeeking(text)).toEqual(['woman', 'man']);
});

test('no text makes a reader throw, or give what cannot be', () => {
  check(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'0123456789./-:,\' "+mfteT') }),
      fc.constantFrom(...HEIGHT_UNITS),
      (text, unit) => {
        expect(isCalendarDate(readDate(text, 'dmy', 2027) ?? '2000-01-01')).toBe(true);
        expect(Math.abs((readHeight(text, unit) ?? 175) - 175)).toBeLessThanOrEqual(75);
        expect(readPhone(text, 'DE') ?? '1234567').toMatch(/^\+?\d{7,17}$/);
      },
    ),
  );
});

test('a cell that we write is never a formula, and reads back as it was', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@\'"0 1a,\n') }).map((text) => text.trim());
  check(
    fc.property(cell, (text) => {
      const csv = csvLines([['first', text]]);
      expect(csv).not.toMatch(/^first,"?[=+\-@]/);
      expect(readCsv(csv, (cells) => Number(cells[0] === 'first'))[0]!.cells).toEqual(['first', text]);
    }),
  );
});

test.each([
  ['0011 44 20 7946 0958', 'AU', '+442079460958'],
  ['011 44 20 7946 0958', 'US', '+442079460958'],
  ['0044 20 7946 0958', 'AU', '+442079460958'],
  ['0044 20 7946 0958', '', '+442079460958'],
  ['0011 44 20 7946 0958', '', undefined],
  ['(202) 555-0143 x12', 'US', '+12025550143 ext. 12'],
  ['+12025550143 ext. 12', 'DE', '+12025550143 ext. 12'],
])('the phone %s in %j', (text, region, number) => expect(readPhone(text, region)).toBe(number));
