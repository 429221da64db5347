import fc from 'fast-check';
import Papa from 'papaparse';
import { readCsv } from '@/domain/import/csv';
import type { KnownPerson } from '@/domain/import/identity';
import { planProfiles } from '@/domain/import/profilePlan';
import { describeWarnings } from '@/domain/import/table';

const NOW = { epochMs: Date.parse('2027-03-09T12:00:00Z'), today: '2027-03-09' };

function plan(csv: string, known: KnownPerson[] = []) {
  const { entries, warnings } = planProfiles(readCsv(csv), known, NOW);
  return {
    ids: entries.map(({ values }) => values.id),
    people: entries.map(({ values: { id, ...person } }) => person),
    warnings: describeWarnings(warnings),
  };
}

describe('reading a file', () => {
  const ADA = { name: 'Ada Sample', gender: 'woman', birthDate: '1990-02-03' };

  test.each([
    ['commas', 'name,gender,birthDate\nAda Sample,woman,1990-02-03\n'],
    ['semicolons and CRLF', 'name;gender;birthDate\r\nAda Sample;woman;1990-02-03\r\n'],
    ['tabs', 'name\tgender\tbirthDate\nAda Sample\twoman\t1990-02-03'],
    ['mixed line ends', 'name,gender,birthDate\r\n\nAda Sample,woman,1990-02-03\r'],
    ['letter case and spaces', ' NAME , Gender,Birth date\n Ada Sample ,WOMAN, 1990-02-03'],
    ['empty rows', '\n\nname;gender;birth_date\n\n;;\nAda Sample;woman;1990-02-03\n\n\n'],
  ])('%s', (_, csv) => expect(plan(csv)).toMatchObject({ people: [ADA], warnings: [] }));

  test('lists, ages, places and unknown columns', () => {
    const csv =
      'ref,age,seeking,interests,lat,lon,Star sign,city\np1,30,Woman; man,"cello, jazz;tv",52.5,13.4,Leo,';
    expect(plan(csv).people).toEqual([
      {
        ref: 'p1',
        birthYear: 1997,
        seeking: ['woman', 'man'],
        interests: ['cello', 'jazz', 'tv'],
        location: { lat: 52.5, lon: 13.4 },
        custom: { 'Star sign': 'Leo' },
      },
    ]);
  });

  test('a repeated or missing header loses no cell', () => {
    expect(plan('name,name,\nAda,Lovelace,x').people).toEqual([
      { name: 'Ada', custom: { 'name (column 2)': 'Lovelace', '(column 3)': 'x' } },
    ]);
  });

  test('warnings count lines as an editor does', () => {
    const { warnings } = plan('name,bio,age\n\nAda,"two\nlines",30\nKid,,17');
    expect(warnings).toEqual(['Line 5: skipped. Nobody under 18 can be stored.']);
  });

  test.each([
    ['', /empty/],
    ['Our members\nname,email\nAda,ada@example.com', /Line 1 must be the header/],
    ['name,bio\nAda,"never closed\nBen,x', /line 2 is not closed/],
  ])('refuses %j whole', (csv, message) => expect(() => plan(csv)).toThrow(message));

  test('any text survives quoting, and every row is accounted for', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', 'é', ' ', ',', '"', '\n', ';') });
    const property = fc.property(fc.array(cell, { minLength: 1 }), (bios) => {
      const csv = Papa.unparse([['ref', 'city', 'bio'], ...bios.map((bio, n) => [`p${n}`, 'Bonn', bio])]);
      expect(plan(csv).people.map(({ bio = '' }) => bio)).toEqual(bios.map((bio) => bio.trim()));
    });
    fc.assert(property, { seed: 2 });
  });
});

describe('bad input', () => {
  test.each([
    ['email', 'nobody'],
    ['gender', 'unsure'],
    ['birthDate', '1990-02-30'],
    ['birthDate', '2090-01-01'],
    ['birthDate', '1850-01-01'],
    ['age', 'thirty'],
    ['heightCm', '1.68'],
    ['lat', '52.5'],
    ['__proto__', 'x'],
  ])('%s %s costs the cell and keeps the person', (column, cell) => {
    expect(plan(`name,${column}\nAda,${cell}`)).toEqual({
      ids: [expect.any(String)],
      people: [{ name: 'Ada' }],
      warnings: [expect.stringMatching(/^Line 2: left out /)],
    });
  });

  test.each([
    ['Kid,2009-03-10', /under 18/],
    [',1990-01-01', /needs a name/],
    ['Sample, Ada,1990-01-01', /more cells than the header/],
    ['name,birthDate', /repeats the header/],
    ['Total,', /row of totals/],
  ])('the row %j is skipped', (row, reason) => {
    const { people, warnings } = plan(`name,birthDate\n${row}\nAdult,2009-03-09`);
    expect(people).toEqual([{ name: 'Adult', birthDate: '2009-03-09' }]);
    expect(warnings).toEqual([expect.stringMatching(reason)]);
  });
});

describe('finding people again', () => {
  const ADA = { id: 'ada000000000000', ref: 'p1', email: 'ada@example.com', phone: '+49 30 23125001' };

  test.each([
    ['p1,new@example.com,', true],
    [',ADA@example.com,', true],
    [',,0049 (30) 231-25001', true],
    ['p2,ada@example.com,', false],
    [',partner@example.com,+493023125001', false],
  ])('%s is Ada: %s', (row, isAda) => {
    expect(plan(`ref,email,phone\n${row}`, [ADA]).ids[0] === ADA.id).toBe(isAda);
  });

  test('text in place of a phone number joins nobody', () => {
    expect(new Set(plan('name,phone\nAda,none\nBen,none').ids).size).toBe(2);
  });

  test('a row with only a name has the same id in any column order', () => {
    const { ids } = plan('name,city\nAda,Bonn\nAda,Kiel');
    expect(ids).toEqual([expect.stringMatching(/^[a-z0-9]{15}$/), expect.not.stringContaining(ids[0]!)]);
    expect(plan('City,Name\nBonn,Ada\nKiel,Ada').ids).toEqual(ids);
  });

  test('two rows of one person become one', () => {
    expect(plan('ref,city,a,b\np1,Bonn,1,\np1,Kiel,,2')).toMatchObject({
      people: [{ ref: 'p1', city: 'Kiel', custom: { a: '1', b: '2' } }],
      warnings: ['Line 3: merged into line 2, which is the same person.'],
    });
  });
});
