import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import {
  type Figure,
  filterFor,
  type Part,
  type Period,
  type Reading,
  type Split,
  type Tally,
  valueOf,
} from '@/domain/figures/figure';
import { type Step, stepsOf } from '@/domain/figures/periods';
import type { App } from '@/server/pocketbase';
import { ROWS } from './rows';
import { counterQuery, type RowsQuery, rowsQuery, type Scope } from './rowsSql';
import { type Query, Statement } from './statement';

/** A figure ignores the filters and splits that it does not have, and a figure of now ignores the period. */
export interface Ask extends Scope {
  figure: FigureName;
  splits?: readonly Split[];
  /** Asks for the series of the period. */
  step?: Step;
  /** Asks how many people each value covers. That reads the rows, also where the figure has a counter. */
  people?: boolean;
}

type Group = [key: string | number, sum: number, rows: number, people?: number];

type Grouping = Split | 'whole' | 'series';

/** What a figure makes of a scope. A list takes its rows from the same. */
export const scopeOf = (figure: Figure, { period, filter = {} }: Scope): Scope & { filter: object } => ({
  period: figure.time === 'period' ? period : undefined,
  filter: filterFor(figure, filter),
});

/** The number of the step that `at` lies in, found by halving. */
function stepSql(starts: readonly string[], first = 0, last = starts.length - 1): string {
  if (first >= last) return String(first);
  const middle = Math.ceil((first + last) / 2);
  return `iif(at < ${starts[middle]}, ${stepSql(starts, first, middle - 1)}, ${stepSql(starts, middle, last)})`;
}

function groupsSql({ hasRepeats }: RowsQuery, key: string, withPeople: boolean): string {
  const keyed = `SELECT ${key} AS part, * FROM found ${hasRepeats ? 'GROUP BY id, part' : ''}`;
  const sums = `SELECT part, total(amount) AS sum, total(weight) AS rows FROM (${keyed}) GROUP BY part`;
  if (!withPeople) return `SELECT json_group_array(json_array(part, sum, rows)) FROM (${sums})`;
  const people = `SELECT part, count(nullif(person, '')) AS people
    FROM (SELECT ${key} AS part, person FROM found UNION SELECT ${key}, other FROM found) GROUP BY part`;
  return `SELECT json_group_array(json_array(part, sum, rows, min(rows, people)))
    FROM (${sums}) JOIN (${people}) USING (part)`;
}

export function readingQuery(statement: Statement, ask: Ask): Query<Reading> {
  const figure = FIGURES[ask.figure];
  const { counter } = figure;
  const { people = false } = ask;
  const scope = scopeOf(figure, ask);
  const splits = (ask.splits ?? []).filter((split) => figure.splits.includes(split));
  const steps: Period[] | undefined = scope.period && ask.step && stepsOf(scope.period, ask.step);

  const isWhole = !people && splits.length === 0 && Object.keys(scope.filter).length === 0;
  const query =
    counter && isWhole && !(counter.onlyAllTime && scope.period)
      ? counterQuery(statement, counter, scope.period)
      : rowsQuery(statement, ROWS[ask.figure], scope, splits);

  // The steps add up to the whole, but their people do not.
  const groupings: Grouping[] = [...splits];
  if (steps) groupings.push('series');
  if (!steps || people) groupings.push('whole');
  const keyOf = (grouping: Grouping): string =>
    grouping === 'series'
      ? stepSql((steps ?? []).map(({ from }) => query.startOf(from)))
      : grouping === 'whole'
        ? `''`
        : grouping;

  function tally(groups: readonly Group[]): Tally {
    const total = (column: 1 | 2 | 3): number => groups.reduce((sum, group) => sum + (group[column] ?? 0), 0);
    const [sum, rows] = [total(1), total(2)];
    return { value: valueOf(figure, sum, rows), sum, rows, ...(people && { people: total(3) }) };
  }

  const parts = (groups: readonly Group[]): Part[] =>
    groups
      .map((group) => ({ key: String(group[0]), ...tally([group]) }))
      .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));

  const lists = groupings.map((grouping) => `json((${groupsSql(query, keyOf(grouping), people)}))`);
  return {
    sql: `WITH found AS (${query.sql}) SELECT json_array(${lists.join(', ')})`,
    read(found: Group[][]) {
      const of = (grouping: Grouping): Group[] => found[groupings.indexOf(grouping)] ?? [];
      const reading: Reading = tally(of(groupings.includes('whole') ? 'whole' : 'series'));
      if (steps)
        reading.series = steps.map((step, index) => ({
          ...step,
          ...tally(of('series').filter(([key]) => key === index)),
        }));
      if (splits.length > 0)
        reading.splits = Object.fromEntries(splits.map((split) => [split, parts(of(split))]));
      return reading;
    },
  };
}

/** One reading for each ask, all at the same instant. Whoever calls it keeps money from viewers and displays. */
export function readFigures(app: App, asks: readonly Ask[]): Reading[] {
  const statement = new Statement(app);
  return statement.select(asks.map((ask) => readingQuery(statement, ask)));
}

export const readFigure = (app: App, ask: Ask): Reading => readFigures(app, [ask])[0] as Reading;
