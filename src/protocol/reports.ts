import { STAFF } from '@/domain/account';
import type { FigureName } from '@/domain/figures/catalogue';
import type { ContractSplit, Filter, Period, Tally } from '@/domain/figures/figure';
import type { Comparison } from '@/domain/figures/periods';
import type { Id } from '@/domain/ids';
import type { Report } from '@/domain/reports/report';
import type { PoolReport, Segment } from '@/domain/reports/shortage';
import type { CalendarDate, Instant } from '@/domain/time';
import { get, post } from './endpoint';

export const MOST_ROWS = 5000;

export type ContractFilter = Pick<Filter, ContractSplit>;

export interface ReportRequest extends Period, ContractFilter {
  against?: Comparison;
  by?: ContractSplit;
}

export const POOL_LISTS = ['waiting', 'available', 'unplaced'] as const;

export type PoolList = (typeof POOL_LISTS)[number];

export const isPoolList = (name: string): name is PoolList => POOL_LISTS.some((list) => list === name);

export interface RowsRequest extends Partial<Period> {
  figure: FigureName | PoolList;
  filter?: Filter;
  /** For `waiting` and `available`. */
  segment?: Segment;
  /** The `next` of the page before. */
  after?: string;
  limit?: number;
}

export interface FigureRow {
  id: Id;
  /** Empty for a row that has no time. */
  at: Instant | CalendarDate;
  /** What it adds to the sum. */
  amount: number;
  /** Empty where there is nobody, or they were erased. */
  person: Id;
  other: Id;
  personName: string;
  otherName: string;
  detail: string;
}

export interface RowsPage {
  /** Newest first. */
  items: FigureRow[];
  /** Left out on the last page. */
  next?: string;
  /** Of the whole list. Only the first page has it. */
  total?: Tally;
}

export const REPORTS_API = {
  /** Gives the figures of the days `from` to `to`, both included, beside those of the period before. Viewers get no amount. */
  report: get<ReportRequest, Report>('report', STAFF),
  /** Gives a page of the rows that one figure counts. Viewers get no figure that is an amount. */
  rows: post<RowsRequest, RowsPage>('report/rows', STAFF),
  /** Gives the introductions owed against the people available, by gender, age and city. */
  pool: get<ContractFilter, PoolReport>('report/pool', STAFF),
};
