import fc from 'fast-check';
import { alertsForDisplay, type Cell, Disclosure, type Group, poolSmall } from '@/domain/cockpit/smallGroups';
import type { FigureName } from '@/domain/figures/catalogue';

let people = 0;
const cellOf = (rows: number): Cell => ({
  rows,
  people: Array.from({ length: rows }, () => `p${(people += 1)}`),
});
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** The size of every group of rows that adding and subtracting these groups can count. */
function* countable(cells: Cell[], groups: Group[]) {
  for (let choice = 0; choice < 3 ** groups.length; choice += 1) {
    const sign = (index: number) => (Math.floor(choice / 3 ** index) % 3) - 1;
    const weights = cells.map((cell) =>
      sum(groups.map((group, index) => (group.has(cell) ? sign(index) : 0))),
    );
    if (weights.every((weight) => weight === 0 || weight === 1))
      yield sum(cells.map(({ rows }, index) => rows * weights[index]));
  }
}

test('no sum or difference of the numbers that are shown counts 1 to 4 people', () => {
  let shownInAll = 0;
  const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 6, maxLength: 6 });
  const wanted = fc.array(fc.subarray([0, 1, 2, 3, 4, 5]), { minLength: 3, maxLength: 6 });
  fc.assert(
    fc.property(sizes, wanted, (rows, picks) => {
      const [cells, disclosure] = [rows.map(cellOf), new Disclosure([])];
      const groups = picks.map((places) => new Set(places.map((place) => cells[place])));
      const shown = groups.filter((group) => disclosure.judge('dates', [group]) === 'shown');
      shownInAll += shown.length;
      expect([...countable(cells, shown)].filter((size) => size > 0 && size < 5)).toEqual([]);
    }),
    { seed: 5, numRuns: 300 },
  );
  expect(shownInAll).toBeGreaterThan(500);
});

test('many rows about few people are a small group', () =>
  expect(new Disclosure([]).judge('guests', [new Set([{ rows: 9, people: ['a', 'b', 'c'] }])])).toBe('few'));

test.each([
  [5, 5, 'shown'],
  [5, 2, 'difference'],
  [3, 9, 'few'],
  // "<5" here, beside a bare dash in the next case, would tell that the next is exactly 5.
  [3, 3, 'difference'],
  [5, 1, 'difference'],
])('%i who met, with %i more who were introduced, is %s', (met, others, verdict) => {
  const [inner, outer] = [cellOf(met), cellOf(others)];
  expect(new Disclosure([new Set([inner, outer])]).judge('met', [new Set([inner])])).toBe(verdict);
});

test.each([
  [[9, 7, 5], 3],
  [[9, 7, 2], 1],
  [[9, 7, 3, 2], 2],
  [[6, 1], 0],
])('of the parts %j, %i are shown', (sizes, shown) => {
  const cells = sizes.map(cellOf);
  const parts = cells.map((cell) => new Set([cell]));
  expect(new Disclosure([]).judgeParts('endings', new Set(cells), parts)).toEqual(parts.slice(0, shown));
});

test('no matchmaker’s row covers fewer than 5 customers, and none can be had by subtraction', () =>
  fc.assert(
    fc.property(fc.array(fc.nat(12), { maxLength: 8 }), (sizes) => {
      const { apart, pooled } = poolSmall(
        sizes.map((customers) => ({ customers, introductions: 1, target: 2 })),
      );
      const rows = [...apart.map((row) => [row]), ...(pooled.length > 0 ? [pooled] : [])].map((some) =>
        sum(some.map(({ customers }) => customers!)),
      );
      expect(Math.min(...rows)).toBeGreaterThanOrEqual(5);
      expect(sum(rows)).toBe(sum(sizes) < 5 ? 0 : sum(sizes));
    }),
    { seed: 5 },
  ));

test.each<[FigureName, number, (number | null)[]]>([
  ['matches', 2, [2]],
  ['overdue', 6, [6]],
  ['overdue', 3, [null]],
  ['atRisk', 6, [null]],
  ['datesBooked', 2, [2]],
  ['meetings', 9, [null]],
  ['secondDateRate', 50, []],
])('of an alert on %s above %i, a display is told %j', (figure, threshold, told) => {
  const desk = {
    overdue: 7,
    atRisk: undefined,
    matchmakers: [],
    outcomes: { meetings: 0, relationships: 0 },
  };
  const alert = {
    id: 'a',
    created: '',
    kind: 'above',
    figure,
    period: '',
    threshold,
    note: 'Ask Anna',
  } as const;
  const shown = alertsForDisplay([alert], desk);
  expect(shown.map((one) => one.threshold)).toEqual(told);
  expect(JSON.stringify(shown)).not.toContain('Anna');
});
