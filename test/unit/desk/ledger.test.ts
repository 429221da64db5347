import fc from 'fast-check';
import { owed } from '@/domain/customer';
import { type Contract, isAtRisk, standingOf, termAfterSale } from '@/domain/desk/standing';
import { daysOf, holdProblems, type Period } from '@/domain/hold';
import {
  balanceOf,
  effectOf,
  ENTRY_KINDS,
  entryProblems,
  isChargeable,
  type Movement,
} from '@/domain/ledger';
import { addDays, daysBetween } from '@/domain/time';
import { hasProblems } from '@/domain/validation/rules';

const RUNS = { seed: 4, numRuns: 300 };
const TODAY = '2027-03-09';
const CONTRACT: Contract = {
  status: 'active',
  termStart: '2026-12-30',
  termEnd: '2027-06-30',
  rhythmDays: 21,
};

const line = (kind: Movement['kind'], count: number, date = '2026-12-30', partner = ''): Movement => ({
  kind,
  count,
  date,
  partner,
});

const day = fc.integer({ min: -60, max: 100 }).map((days) => addDays(TODAY, days));

const attempts = fc.array(
  fc.record({
    kind: fc.constantFrom(...ENTRY_KINDS),
    count: fc.oneof(fc.constant(1), fc.integer({ min: -4, max: 6 })),
    date: day,
    partner: fc.constantFrom('', '', 'ben', 'carl'),
  }),
  { maxLength: 60, size: 'max' },
);

const periods = fc.array(
  fc
    .tuple(day, fc.integer({ min: -2, max: 40 }))
    .map(([startsOn, days]) => ({ startsOn, endsOn: addDays(startsOn, days) })),
);

const acceptedHolds = (tried: Period[]) =>
  tried.reduce<Period[]>(
    (holds, hold) => (hasProblems(holdProblems(hold, holds, CONTRACT)) ? holds : [...holds, hold]),
    [],
  );

test('whatever is tried, nothing goes below zero and no introduction is charged or returned twice', () => {
  let longest = 0;
  fc.assert(
    fc.property(attempts, (tried) => {
      const ledger: Movement[] = [];
      for (const entry of tried) {
        if (!hasProblems(entryProblems(ledger, entry))) ledger.push(entry);
        const balance = balanceOf(ledger);
        expect(owed(balance)).toBeGreaterThanOrEqual(0);
        expect(balance.returned).toBeLessThanOrEqual(balance.used);
        expect(owed(balance)).toBeLessThanOrEqual(balance.granted);
      }
      expect(owed(balanceOf(ledger))).toBe(ledger.reduce((sum, entry) => sum + effectOf(entry), 0));
      const named = ledger.filter(({ partner }) => partner).map(({ kind, partner }) => kind + partner);
      expect(new Set(named).size).toBe(named.length);
      longest = Math.max(longest, ledger.length);
    }),
    RUNS,
  );
  expect(longest).toBeGreaterThan(15);
});

test('an introduction from before the first grant is free', () => {
  const ledger = [line('granted', 6)];
  expect(isChargeable(ledger, line('used', 1, '2026-12-29', 'ben'))).toBe(false);
  expect(isChargeable(ledger, line('used', 1, '2026-12-30', 'ben'))).toBe(true);
});

test('accepted holds never share a day', () => {
  fc.assert(
    fc.property(periods, (tried) => {
      const days = acceptedHolds(tried).flatMap((hold) =>
        Array.from({ length: daysOf(hold) }, (_, n) => addDays(hold.startsOn, n)),
      );
      expect(new Set(days).size).toBe(days.length);
    }),
    RUNS,
  );
});

test('once the holds are over, a due date is one rhythm of days that were not on hold', () => {
  fc.assert(
    fc.property(periods, day, (tried, last) => {
      const holds = acceptedHolds(tried);
      const ledger = [line('granted', 6), line('used', 1, last)];
      const { nextDue } = standingOf(CONTRACT, ledger, holds, '2028-01-01');
      const later = Array.from({ length: 200 }, (_, n) => addDays(last, n));
      const onHold = later.filter((date) =>
        holds.some(({ startsOn, endsOn }) => startsOn <= date && date < endsOn),
      );
      expect(daysBetween(last, nextDue)).toBe(21 + onHold.length);
    }),
    { ...RUNS, numRuns: 100 },
  );
});

test('someone last introduced four weeks ago is a week overdue, also after a hold', () => {
  const ledger = [line('granted', 6), line('used', 3, '2027-02-09')];
  const hold = [{ startsOn: TODAY, endsOn: '2027-04-08' }];
  expect(daysBetween(standingOf(CONTRACT, ledger, [], TODAY).nextDue, TODAY)).toBe(7);
  expect(standingOf(CONTRACT, ledger, hold, '2027-03-08')).toMatchObject({ nextDue: '2027-03-02' });
  expect(standingOf(CONTRACT, ledger, hold, '2027-04-07')).toMatchObject({
    status: 'on hold',
    nextDue: '',
    riskFrom: '',
  });
  const back = standingOf({ ...CONTRACT, status: 'on hold' }, ledger, hold, '2027-04-08');
  expect([back.status, daysBetween(back.nextDue, '2027-04-08')]).toEqual(['active', 7]);
});

test('an introduction that was given back does not count towards the rhythm', () => {
  const ledger = [line('granted', 6), line('used', 1, '2027-02-09'), line('used', 1, TODAY, 'ben')];
  expect(standingOf(CONTRACT, ledger, [], TODAY).nextDue).toBe('2027-03-30');
  expect(standingOf(CONTRACT, [...ledger, line('returned', 1, TODAY, 'ben')], [], TODAY).nextDue).toBe(
    '2027-03-02',
  );
});

test('a contract is at risk exactly when what is owed needs more days than are left', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), day, (credits, today) => {
      const standing = standingOf(CONTRACT, [line('granted', credits)], [], today);
      expect(isAtRisk(standing, today)).toBe(credits * 21 > daysBetween(today, CONTRACT.termEnd));
    }),
    RUNS,
  );
});

test('a renewal adds to a running term, and starts a new one after it', () => {
  const after = (startsOn: string, today = TODAY) =>
    Object.values(termAfterSale(CONTRACT, startsOn, 31, today));
  expect(after(TODAY)).toEqual(['2026-12-30', '2027-07-31']);
  expect(after('2027-07-01')).toEqual(['2026-12-30', '2027-07-31']);
  expect(after('2027-07-10')).toEqual(['2026-12-30', '2027-08-10']);
  expect(after('2027-07-10', '2027-07-05')).toEqual(['2027-07-10', '2027-08-10']);
  expect(termAfterSale({ ...CONTRACT, status: 'cancelled' }, TODAY, 1, TODAY).termStart).toBe(TODAY);
});
