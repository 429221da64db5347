import fc from 'fast-check';
import type { KnownPerson } from '@/domain/imports/identity';
import { planOf } from './planning';

const HEADER = 'name,email,phone,gender,birthDate,age';
const RUTH: KnownPerson = {
  ...{ id: 'ruth00000000000', name: 'Ruth Müller', email: 'home@example.com', phone: '+493023125001' },
  ...{ gender: 'woman', birthDate: '1994-02-11' },
};
const DAVID: KnownPerson = { id: 'david0000000000', name: 'David Müller', email: 'home@example.com' };

const plan = (rows: string[], known: KnownPerson[] = []) =>
  planOf('profiles', [HEADER, ...rows].join('\n'), { known });

describe('a shared email or phone', () => {
  test.each([
    '"MUELLER, RUTH",home@example.com',
    'Dr. Ruth Müller,home@example.com',
    'R. Müller,,030 23125001',
    'Ruth Müller,home@example.com,030 23125002',
    'Ruth Müller,home@example.com,,,1994-11-02',
    ',home@example.com,,F,,31',
  ])('joins %s to Ruth', (row) =>
    expect(plan([row], [RUTH])).toMatchObject({ values: [{ id: RUTH.id }], warnings: [] }),
  );

  test.each([
    'Rita Müller,home@example.com,,F,1994-02-11',
    'Ruth Müller,home@example.com,,F,1968-05-20',
    'Ruth Müller,,030 23125001,,,60',
    'Ruth Müller Jr.,home@example.com',
    ',,030 23125001,M',
  ])('keeps %s apart from Ruth, stored or on an earlier row', (row) => {
    const apart = [expect.stringMatching(/kept apart from "Ruth Müller".*Duplicates/)];
    const { values, warnings } = plan([row], [RUTH]);
    expect(values[0]!.id).not.toBe(RUTH.id);
    expect(warnings).toEqual(apart);
    expect(plan(['Ruth Müller,home@example.com,030 23125001,F,1994-02-11', row]).warnings).toEqual(apart);
  });

  test('finds the right one of two, and guesses neither', () => {
    expect(plan(['David,home@example.com'], [RUTH, DAVID]).values).toEqual([
      { id: DAVID.id, email: 'home@example.com' },
    ]);
    expect(plan(['Müller,home@example.com'], [RUTH, DAVID])).toEqual({
      values: [],
      warnings: [expect.stringMatching(/Several people have this email/)],
    });
  });

  test('a careless repeat adds what it knows, and keeps the name', () => {
    expect(
      plan(['Ruth Sample,a@example.com', 'ruth sample,A@example.com,030 23125002']).values,
    ).toMatchObject([{ name: 'Ruth Sample', phone: '+493023125002' }]);
  });

  test('however many share it, each is stored once and found again', () => {
    const numbers = fc.uniqueArray(fc.integer({ min: 100, max: 999 }), { maxLength: 80, size: 'max' });
    const property = fc.property(numbers, fc.boolean(), (people, areNamed) => {
      const rows = people.map((n) =>
        areNamed ? `Sample ${n},none@example.com` : `,none@example.com,030 23125${n}`,
      );
      const stored = plan(rows).values as unknown as KnownPerson[];
      expect(stored).toHaveLength(people.length);
      expect(plan(rows, stored)).toEqual({ values: stored, warnings: [] });
    });
    fc.assert(property, { seed: 12, numRuns: 20 });
  });
});

describe('several contracts of one person', () => {
  const SILVER = 'Silver,active,2026-11-01,2027-10-31,6,1';
  const silver = {
    packageName: 'Silver',
    termStart: '2026-11-01',
    termEnd: '2027-10-31',
    granted: 6,
    used: 1,
  };

  test.each([
    [SILVER, 'Gold,completed,2025-01-01,2025-12-31,10,10', { ...silver, status: 'active' }],
    [SILVER, 'Gold,active,2025-01-01,2025-12-31,10,10', silver],
    [SILVER, 'Gold,cancelled,2027-11-01,2028-10-31,10,0', silver],
    ['Silver,active,,,6,', 'Gold,completed,,,10,10', { packageName: 'Silver', granted: 6, used: 0 }],
    [
      SILVER,
      'Gold,active,2027-11-01,2028-10-31,10,0',
      { ...silver, packageName: 'Gold', termEnd: '2028-10-31', granted: 16 },
    ],
    [SILVER, SILVER, silver],
  ])('%s and %s, in either order', (one, other, contract) => {
    for (const rows of [
      [one, other],
      [other, one],
    ]) {
      const csv = [
        'Email,Package,Status,Start,End,Granted,Used',
        ...rows.map((row) => `a@example.com,${row}`),
      ];
      expect(planOf('customers', csv.join('\n')).values).toMatchObject([{ contract }]);
    }
  });
});
