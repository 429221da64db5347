import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { CONTRACT_SPLITS, type Reading } from '@/domain/figures/figure';
import { periodBefore, stepFor } from '@/domain/figures/periods';
import { CHARTED, COMPARED, OWN_SPLITS, type Report, REPORTED } from '@/domain/reports/report';
import type { ReportRequest } from '@/protocol/reports';
import { type Ask, readingQuery } from '@/server/figures/read';
import { jsonQuery, Statement } from '@/server/figures/statement';
import type { App } from '@/server/pocketbase';
import { quoted } from '@/server/sql';

const eveningsSql = (first: string, last: string): string =>
  `evenings WHERE startsAt >= ${quoted(first)} AND startsAt < datetime(${quoted(last)}, '+2 days')`;

const namesSql = (evenings: string): string => `SELECT json_group_object(id, name) FROM (
  SELECT id, coalesce(nullif(name, ''), nullif(username, ''), 'Unnamed') AS name FROM users
  UNION ALL SELECT id, name FROM packages UNION ALL SELECT id, name FROM ${evenings})`;

const keysSql = (split: string): string => `'${split}', json((SELECT json_group_array(key) FROM (
  SELECT ${split} AS key FROM customers UNION SELECT ${split} FROM sales) WHERE key != ''))`;

const KEYS = `SELECT json_object(${CONTRACT_SPLITS.map(keysSql).join(', ')})`;

export function readReport(
  app: App,
  request: ReportRequest,
  maySee: (figure: FigureName) => boolean,
): Report {
  const { from, to, against, by, ...filter } = request;
  const period = { from, to };
  const [before, step] = [periodBefore(period, against), stepFor(period)];
  const shown = REPORTED.filter(maySee);
  const compared = shown.filter((figure) => FIGURES[figure].time === 'period');

  const askFor = (figure: FigureName): Ask => ({
    figure,
    filter,
    step: CHARTED.includes(figure) ? step : undefined,
    splits: [OWN_SPLITS[figure], COMPARED.includes(figure) ? by : undefined].flatMap((split) => split ?? []),
  });
  const asks = [
    ...shown.map((figure) => ({ ...askFor(figure), period })),
    ...compared.map((figure) => ({ ...askFor(figure), period: before })),
  ];
  const statement = new Statement(app);
  const evenings = eveningsSql(statement.startOf(from), statement.startOf(to));
  const [keys, names, eveningStarts, ...readings] = statement.select<
    [Report['keys'], Report['names'], Report['eveningStarts'], ...Reading[]]
  >([
    jsonQuery(KEYS),
    jsonQuery(namesSql(evenings)),
    jsonQuery(`SELECT json_group_object(id, startsAt) FROM ${evenings}`),
    ...asks.map((ask) => readingQuery(statement, ask)),
  ]);

  const earlier = readings.slice(shown.length);
  const figures: Report['figures'] = Object.fromEntries(
    shown.map((figure, index) => [figure, { ...readings[index], before: earlier[compared.indexOf(figure)] }]),
  );
  const [sales, cash, introductions] = [
    figures.sales?.sum,
    figures.cash?.sum,
    figures.introductions?.sum ?? 0,
  ];
  return {
    sales,
    cash,
    introductions,
    ...period,
    today: statement.today,
    before,
    step,
    by,
    figures,
    keys,
    names,
    eveningStarts,
  };
}
