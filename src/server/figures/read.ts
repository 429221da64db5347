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
}

type Grouping = Split | 'step';

/** The rows that agree in every grouping of one pass over them. */
type Group = Partial<Record<Grouping, string | number>> & { sum: number; rows: number };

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

function groupsSql(query: RowsQuery, by: readonly Grouping[], steps: readonly Period[]): string {
  const keyOf = (grouping: Grouping): string =>
    grouping === 'step' ? `${stepSql(steps.map(({ from }) => query.startOf(from)))} AS step` : grouping;
  const columns = ['amount', 'weight', ...by.map(keyOf)].join(', ');
  const rows = `SELECT ${query.hasRepeats ? 'DISTINCT id,' : ''} ${columns} FROM (${query.sql})`;
  const sums = `SELECT ${['total(amount) AS sum, total(weight) AS rows', ...by].join(', ')}
    FROM (${rows}) ${by.length > 0 ? `GROUP BY ${by.join(', ')}` : ''}`;
  const fields = ['sum', 'rows', ...by].map((field) => `'${field}', ${field}`).join(', ');
  return `SELECT json_group_array(json_object(${fields})) FROM (${sums})`;
}

function groupBy(groups: readonly Group[], grouping: Grouping): Map<string, Group[]> {
  const found = new Map<string, Group[]>();
  for (const group of groups) {
    const key = String(group[grouping]);
    found.set(key, [...(found.get(key) ?? []), group]);
  }
  return found;
}

export function readingQuery(statement: Statement, ask: Ask): Query<Reading> {
  const figure = FIGURES[ask.figure];
  const { counter } = figure;
  const scope = scopeOf(figure, ask);
  const splits = (ask.splits ?? []).filter((split) => figure.splits.includes(split));
  const steps: Period[] | undefined = scope.period && ask.step && stepsOf(scope.period, ask.step);

  const isWhole = splits.length === 0 && Object.keys(scope.filter).length === 0;
  const queryFor = (by: readonly Grouping[]): RowsQuery =>
    counter && isWhole && !(counter.onlyAllTime && scope.period)
      ? counterQuery(statement, counter, scope.period)
      : rowsQuery(
          statement,
          ROWS[ask.figure],
          scope,
          splits.filter((split) => by.includes(split)),
        );

  // One pass over the rows is enough where groups add up. Pairs with two contracts do not.
  const inTime: Grouping[] = steps ? ['step'] : [];
  const all = [...inTime, ...splits];
  const passes: Grouping[][] = queryFor(all).hasRepeats ? [inTime, ...splits.map((split) => [split])] : [all];

  function tally(groups: readonly Group[] = []): Tally {
    const total = (field: 'sum' | 'rows'): number => groups.reduce((sum, group) => sum + group[field], 0);
    const [sum, rows] = [total('sum'), total('rows')];
    return { value: valueOf(figure, sum, rows), sum, rows };
  }

  const lists = passes.map((by) => `json((${groupsSql(queryFor(by), by, steps ?? [])}))`);
  return {
    sql: `SELECT json_array(${lists.join(', ')})`,
    read(found: Group[][]) {
      const of = (grouping: Grouping): Map<string, Group[]> =>
        groupBy(found[passes.findIndex((by) => by.includes(grouping))] ?? [], grouping);
      const parts = (split: Split): Part[] =>
        Array.from(of(split), ([key, groups]) => ({ key, ...tally(groups) })).sort(
          (a, b) => (b.value ?? 0) - (a.value ?? 0),
        );
      const reading: Reading = tally(found[0]);
      if (steps) {
        const byStep = of('step');
        reading.series = steps.map((step, index) => ({ ...step, ...tally(byStep.get(String(index))) }));
      }
      if (splits.length > 0)
        reading.splits = Object.fromEntries(splits.map((split) => [split, parts(split)]));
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
