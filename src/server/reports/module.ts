import * as v from 'valibot';
import { MONEY_READERS } from '@/domain/account';
import { FIGURE_NAMES, type FigureName, FIGURES, isMoney } from '@/domain/figures/catalogue';
import { CONTRACT_SPLITS, type Period, SPLITS, type Tally } from '@/domain/figures/figure';
import { COMPARISONS, periodProblems } from '@/domain/figures/periods';
import { GENDERS } from '@/domain/profile';
import { AGE_BANDS, type Segment } from '@/domain/reports/shortage';
import { type FieldRules, numberBetween, oneOf, text } from '@/domain/validation/rules';
import {
  type ContractFilter,
  isPoolList,
  MOST_ROWS,
  POOL_LISTS,
  type PoolList,
  type ReportRequest,
  REPORTS_API,
  type RowsPage,
  type RowsRequest,
} from '@/protocol/reports';
import { type Caller, hasRole } from '@/server/caller';
import type { Rows } from '@/server/figures/definition';
import { pageQuery } from '@/server/figures/list';
import { readingQuery, scopeOf } from '@/server/figures/read';
import { ROWS } from '@/server/figures/rows';
import { rowsQuery, type Scope } from '@/server/figures/rowsSql';
import { jsonQuery, type Query, Statement } from '@/server/figures/statement';
import { readFields } from '@/server/http';
import { compressedAndQuiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { type Call, route } from '@/server/route';
import { poolRows, readPool } from './pool';
import { readReport } from './report';

const KEY = text(200);

const FILTER_RULES: FieldRules = Object.fromEntries(CONTRACT_SPLITS.map((split) => [split, KEY]));

const REPORT_RULES: FieldRules = { ...FILTER_RULES, against: oneOf(COMPARISONS), by: oneOf(CONTRACT_SPLITS) };

const whole = (min: number, max: number): v.GenericSchema<unknown, number> =>
  v.pipe(numberBetween(min, max), v.integer('Must be a whole number.'));

const ROWS_RULES: FieldRules = {
  figure: oneOf([...FIGURE_NAMES, ...POOL_LISTS]),
  filter: v.record(v.picklist(SPLITS, `Must be one of ${SPLITS.join(', ')}.`), KEY, 'Must be an object.'),
  segment: v.object(
    {
      gender: oneOf(GENDERS),
      seeks: oneOf(GENDERS),
      band: whole(0, AGE_BANDS.length - 1),
      place: v.optional(KEY),
    },
    'Must have gender, seeks and band.',
  ),
  after: v.pipe(KEY, v.regex(/^[^|]*\|\w+$/, 'Must be the next of an earlier page.')),
  limit: whole(1, MOST_ROWS),
};

const maySee = (caller: Caller, figure: FigureName): boolean =>
  !isMoney(figure) || hasRole(caller, MONEY_READERS);

function readPeriod({ from, to }: Record<string, unknown>): Period {
  refuseAny(periodProblems({ from, to }));
  return { from, to } as Period;
}

interface Listed {
  rows: Rows;
  scope: Scope;
  total: Query<Tally>;
}

function poolList(statement: Statement, list: PoolList, { segment, filter = {} }: RowsRequest): Listed {
  if (!segment && list !== 'unplaced') refuseFields({ segment: 'Is required.' });
  const rows = poolRows(statement, list, segment as Segment);
  const scope = { filter: list === 'available' ? {} : readFields<ContractFilter>(FILTER_RULES, filter) };
  const total = `SELECT json_object('value', count(*), 'sum', total(amount), 'rows', count(*))
    FROM (${rowsQuery(statement, rows, scope).sql})`;
  return { rows, scope, total: jsonQuery(total) };
}

function rows({ app, caller, sent }: Call<RowsRequest>): RowsPage {
  const request = readFields<RowsRequest>(ROWS_RULES, sent, 'figure');
  const { figure, filter, after, limit = 50 } = request;
  const statement = new Statement(app);

  function figureList(name: FigureName): Listed {
    if (!maySee(caller, name)) refuse(403, 'Your role does not allow this.');
    const scope = scopeOf(FIGURES[name], {
      filter,
      period: sent.from || sent.to ? readPeriod(sent) : undefined,
    });
    const total = readingQuery(statement, { figure: name, ...scope });
    return { rows: ROWS[name], scope, total };
  }

  const list = isPoolList(figure) ? poolList(statement, figure, request) : figureList(figure);
  const page = pageQuery(statement, list.rows, list.scope, { after, limit });
  if (after) return statement.select<[RowsPage]>([page])[0];
  const [first, total] = statement.select<[RowsPage, Tally]>([page, list.total]);
  return { ...first, total };
}

export default {
  routes: [
    route(
      REPORTS_API.report,
      ({ app, caller, sent }) => {
        const request = { ...readPeriod(sent), ...readFields<ReportRequest>(REPORT_RULES, sent) };
        return readReport(app, request, (figure) => maySee(caller, figure));
      },
      compressedAndQuiet,
    ),
    route(REPORTS_API.rows, rows, compressedAndQuiet),
    route(
      REPORTS_API.pool,
      ({ app, sent }) => readPool(app, readFields(FILTER_RULES, sent)),
      compressedAndQuiet,
    ),
  ],
} satisfies ServerModule;
