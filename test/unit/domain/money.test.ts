import fc from 'fast-check';
import { decimalText, formatAmount, groupedText, LARGEST_AMOUNT, sumOf } from '@/domain/money/amount';
import { CURRENCIES } from '@/domain/money/currencies';
import { monthlyPlan, refitted, unpaidOf } from '@/domain/money/instalments';
import { readAmount } from '@/domain/money/readAmount';
import { type Books, settlementOf } from '@/domain/money/settlement';
import { csvLines, Decimal } from '@/domain/spreadsheet';
import { isCalendarDate } from '@/domain/time';

const SEEDED = { seed: 20, numRuns: 300 };
const anAmount = fc.oneof(fc.nat(2_000_000), fc.integer({ min: 0, max: LARGEST_AMOUNT }));

test.each([
  [
    'EUR',
    123_456,
    ['1.234,56', '1,234.56', '1 234,56', '1\u202f234,56\u00a0€', '1234.56', 'EUR 1234,56', '1234.560'],
  ],
  ['EUR', 123_450, ['1 234,5', "1'234.50", '1’234,5', '１２３４．５', '١٢٣٤٫٥']],
  ['EUR', 120_000, ['€1200', '1200,-', '1.200,– €', '1,200', '1.200', ' 1200 euros', '1200.', '1200€']],
  ['EUR', 50, ['.5', '0,50', '0.500']],
  ['CHF', 120_000, ["Fr. 1'200.–", 'Fr.1200', 'CHF 1200.--']],
  ['INR', 12_345_600, ['1,23,456', '₹1,23,456.00', 'Rs. 1,23,456/-']],
  ['SEK', 120_000, ['1 200 kr', '1200:-', '1.200 kr.']],
  ['USD', 123_456_700, ['$1,234,567', 'US$ 1.234.567']],
  ['JPY', 120_000, ['¥120,000', '120.000', '120000円', '120000.00', '￥１２０，０００']],
  ['KWD', 1250, ['1.250', '1,25', 'KD 1.25']],
  ['KWD', 1_250_500, ['1,250.500', '1.250,500', '1 250,500', '1250,500']],
])('in %s, %d is read from each of %j', (currency, amount, spellings) => {
  for (const typed of spellings) expect([typed, readAmount(typed, currency)]).toEqual([typed, { amount }]);
});

test.each([
  ['KWD', '1,250', 'Type 1250 or 1.250'],
  ['EUR', '1234.567', 'EUR has 2 decimals'],
  ['EUR', '0.125', 'EUR has 2 decimals'],
  ['JPY', '1200.5', 'JPY has no decimals'],
  ['EUR', '$1200', '“$” is another currency'],
  ['EUR', '1200 chf', 'amounts are in EUR'],
  ['USD', 'A$5', 'another currency'],
  ['EUR', '1.2k', '“k” is not part of an amount'],
  ['EUR', '12,34,5', 'not grouped'],
  ['EUR', '12 50', 'not grouped'],
  ['EUR', '1.234.56', 'not grouped'],
  ['EUR', '-5', 'negative'],
  ['EUR', '5-', 'negative'],
  ['EUR', '(5)', 'negative'],
  ['EUR', '1e3', 'Must be an amount'],
  ['EUR', '', 'such as €1,200.00'],
  ['EUR', '10000000000', 'at most'],
])('in %s, %j is refused: %s', (currency, typed, cause) =>
  expect(readAmount(typed, currency)).toEqual({ problem: expect.stringContaining(cause) }),
);

test('amounts are written with the decimals of their currency', () =>
  expect([formatAmount(-5, 'EUR'), formatAmount(120_050, 'JPY'), formatAmount(1_200_050, 'KWD')]).toEqual([
    '-€0.05',
    '¥120,050',
    'KWD\u00a01,200.050',
  ]));

test('in a CSV file a refund is a number, and text that looks like one is marked as text', () =>
  expect(csvLines([[new Decimal('-12.50'), new Decimal('12345678901'), '-12.50']])).toBe(
    `-12.50,12345678901,"'-12.50"\r\n`,
  ));

test('whatever is shown reads back as the same amount', () =>
  fc.assert(
    fc.property(anAmount, fc.constantFrom(...CURRENCIES, 'KWD', 'JPY'), (amount, currency) => {
      const short = formatAmount(amount, currency, { short: true });
      for (const text of [
        short,
        ...[formatAmount, groupedText, decimalText].map((write) => write(amount, currency)),
      ])
        expect([text, readAmount(text, currency)]).toEqual([text, { amount }]);
    }),
    SEEDED,
  ));

test('instalments add up, a month apart, also after the total has changed', () =>
  fc.assert(
    fc.property(anAmount, anAmount, fc.integer({ min: 1, max: 60 }), (total, changed, count) => {
      const plan = monthlyPlan(total + count, count, '2027-08-31');
      expect(sumOf(plan.map(({ amount }) => amount))).toBe(total + count);
      expect(new Set(plan.map(({ dueOn }) => isCalendarDate(dueOn) && dueOn.slice(0, 7))).size).toBe(count);
      expect(sumOf(refitted(plan, changed).map(({ amount }) => amount))).toBe(changed);
    }),
    SEEDED,
  ));

test('what is unpaid less the credit is what was sold less what was paid', () => {
  const lines = fc.array(
    fc.record({ sale: fc.constantFrom('0', '1', '2', ''), amount: fc.integer({ min: -300, max: 900 }) }),
  );
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 3, max: 2000 }), { minLength: 1, maxLength: 3 }),
      lines,
      (prices, payments) => {
        const sales = prices.map((price, index) => ({ id: String(index), price, renewal: index > 0 }));
        const instalments = sales.flatMap(({ id, price }) =>
          monthlyPlan(price, 3, '2027-01-15').map((due) => ({ ...due, sale: id, id: id + due.dueOn })),
        );
        const settled = settlementOf({ sales, instalments, payments } as unknown as Books);
        const owed = sumOf(prices) - Math.max(0, sumOf(payments.map(({ amount }) => amount)));
        expect([unpaidOf(settled.instalments), settled.credit]).toEqual([
          Math.max(0, owed),
          Math.max(0, -owed),
        ]);
      },
    ),
    SEEDED,
  );
});
