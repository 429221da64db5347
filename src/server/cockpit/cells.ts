// Finds out which rows are behind the numbers that displays ask for, without loading the rows.
import { SMALLEST_GROUP } from '@/domain/cockpit/board';
import type { Cell, Group } from '@/domain/cockpit/smallGroups';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import type { Period, Split } from '@/domain/figures/figure';
import { addDays, type CalendarDate } from '@/domain/time';
import { ROWS } from '@/server/figures/rows';
import { rowsQuery } from '@/server/figures/rowsSql';
import { jsonQuery, Statement } from '@/server/figures/statement';
import type { App } from '@/server/pocketbase';
import { quoted } from '@/server/sql';

export interface Scope {
  figure: FigureName;
  /** All time when it is left out. */
  period?: Period;
  by?: Split;
}

/** Keeps the rows of one part of a split, or those that count towards a share. */
export type Narrowing = { key: string } | 'hits';

export const tableOf = (figure: FigureName): string => ROWS[figure].table;

/** Figures of one family count rows of the same table by the same date. */
export const familyOf = (figure: FigureName): string =>
  `${tableOf(figure)} ${ROWS[figure].at ?? ROWS[figure].on}`;

/** Gives each row of a figure its marks: the stretch between two edges that it lies in, its parts, and if it is a hit. */
function markedRows(statement: Statement, figure: FigureName, scopes: readonly Scope[]): string[] {
  const days = scopes.flatMap(({ period }) => (period ? [period.from, addDays(period.to, 1)] : []));
  const edges = [...new Set(days)].sort();
  const [from = '', next = ''] = [edges[0], edges[edges.length - 1]];
  const period = scopes.every((scope) => scope.period) ? { from, to: addDays(next, -1) } : undefined;
  const marked = (mark: string, by?: Split): string => `
    SELECT ${quoted(tableOf(figure))} || id AS id, person, other, ${quoted(`${figure} `)} || ${mark} AS mark
    FROM (${rowsQuery(statement, ROWS[figure], { period }, by ? [by] : []).sql})`;
  const { startOf } = rowsQuery(statement, ROWS[figure], {});
  const latestFirst = edges.reverse().map((day) => `WHEN at >= ${startOf(day)} THEN ${quoted(day)}`);
  return [
    marked(`'from ' || ${edges.length > 0 ? `CASE ${latestFirst.join(' ')} ELSE '' END` : `''`}`),
    ...[...new Set(scopes.flatMap(({ by }) => by ?? []))].map((by) => marked(`'${by} ' || ${by}`, by)),
    ...(FIGURES[figure].unit === 'share' ? [`${marked(`'hits'`)} WHERE amount`] : []),
  ];
}

type FoundCell = [marks: string[], rows: number, people: string];

/** An id and its comma take 16 characters. */
const someOf = (column: string): string =>
  `coalesce(substr(group_concat(DISTINCT nullif(${column}, '')), 1, ${16 * SMALLEST_GROUP}), '')`;

/** Gives the group of any of these scopes. Rows with the same marks make one cell. */
export function readGroups(app: App, scopes: readonly Scope[]): (scope: Scope, only?: Narrowing) => Group {
  const statement = new Statement(app);
  const marked = [...new Set(scopes.map(({ figure }) => figure))].flatMap((figure) =>
    markedRows(
      statement,
      figure,
      scopes.filter((scope) => scope.figure === figure),
    ),
  );
  const [found] = statement.select<[FoundCell[]]>([
    jsonQuery(`SELECT json_group_array(json_array(json(marks), rows, people)) FROM (
      SELECT marks, count(*) AS rows, ${someOf('person')} || ',' || ${someOf('other')} AS people FROM (
        SELECT person, other, json_group_array(DISTINCT mark) AS marks FROM (${marked.join(' UNION ALL ')}) GROUP BY id)
      GROUP BY marks)`),
  ]);

  const cellsBy = new Map<string, Cell[]>();
  for (const [marks, rows, people] of found) {
    const cell = { rows, people: people.split(',').filter(Boolean) };
    for (const mark of marks) (cellsBy.get(mark) ?? cellsBy.set(mark, []).get(mark))?.push(cell);
  }

  return ({ figure, period, by }, only) => {
    const lead = `${figure} from `;
    const isInPeriod = (day: CalendarDate): boolean => !period || (day >= period.from && day <= period.to);
    const cells = [...cellsBy].flatMap(([mark, some]) =>
      mark.startsWith(lead) && isInPeriod(mark.slice(lead.length)) ? some : [],
    );
    if (!only) return new Set(cells);
    const kept = new Set(cellsBy.get(only === 'hits' ? `${figure} hits` : `${figure} ${by} ${only.key}`));
    return new Set(cells.filter((cell) => kept.has(cell)));
  };
}
