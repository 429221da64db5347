// The whole state of the page is in its address: the period, the filters, and the rows that are open.
import { FIGURE_NAMES } from '@/domain/figures/catalogue';
import {
  CONTRACT_SPLITS,
  type ContractSplit,
  type Filter,
  type Period,
  SPLITS,
} from '@/domain/figures/figure';
import { type Comparison, COMPARISONS, isPeriod, monthStart } from '@/domain/figures/periods';
import { GENDERS } from '@/domain/profile';
import { AGE_BANDS, type Segment } from '@/domain/reports/shortage';
import type { CalendarDate } from '@/domain/time';
import { type ContractFilter, POOL_LISTS, type RowsRequest } from '@/protocol/reports';

export interface Address {
  period: Period;
  against: Comparison;
  by: ContractSplit;
  filter: ContractFilter;
  /** The city of the pool's table. */
  place?: string;
  open?: RowsRequest;
}

/** Narrows a figure's rows further than the page does. */
export interface Narrowing {
  days?: Period;
  filter?: Filter;
  segment?: Segment;
}

type Parameters = Record<string, string | undefined>;

/** Starts the name of each parameter that narrows only the open rows. */
const ROWS = 'rows.';

const oneOf = <Value>(values: readonly Value[], given: unknown): Value | undefined =>
  values.find((value) => value === given);

const prefixed = (values: Record<string, string | number | undefined>): Parameters =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [ROWS + name, value?.toString()]));

const pick = (given: Parameters, names: readonly string[], prefix = ''): Record<string, string> =>
  Object.fromEntries(
    names.flatMap((name) => (prefix + name in given ? [[name, given[prefix + name] ?? '']] : [])),
  );

function periodIn(given: Parameters, prefix = ''): Period | undefined {
  const period = pick(given, ['from', 'to'], prefix);
  return isPeriod(period) ? period : undefined;
}

function segmentIn(given: Parameters): Segment | undefined {
  const { place, ...named } = pick(given, ['gender', 'seeks', 'band', 'place'], ROWS);
  const [gender, seeks, band] = [
    oneOf(GENDERS, named.gender),
    oneOf(GENDERS, named.seeks),
    Number(named.band),
  ];
  return gender && seeks && AGE_BANDS[band] && { gender, seeks, band, place };
}

export function readAddress(parameters: URLSearchParams, today: CalendarDate): Address {
  const given: Parameters = Object.fromEntries(parameters);
  const period = periodIn(given) ?? { from: monthStart(today), to: today };
  const figure = oneOf([...FIGURE_NAMES, ...POOL_LISTS], given.open);
  return {
    period,
    against: oneOf(COMPARISONS, given.against) ?? 'before',
    by: oneOf(CONTRACT_SPLITS, given.by) ?? 'matchmaker',
    filter: pick(given, CONTRACT_SPLITS),
    place: given.place,
    open: figure && {
      figure,
      ...(periodIn(given, ROWS) ?? period),
      filter: { ...pick(given, SPLITS), ...pick(given, SPLITS, ROWS) },
      segment: segmentIn(given),
    },
  };
}

/** The same page with its rows closed, and with `changes`. An undefined one is taken out. */
export function linkWith(parameters: URLSearchParams, changes: Parameters = {}): string {
  const kept = pick(Object.fromEntries(parameters), [
    'from',
    'to',
    'against',
    'by',
    'place',
    ...CONTRACT_SPLITS,
  ]);
  const given = Object.entries({ ...kept, ...changes }).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `/reports?${new URLSearchParams(given as string[][])}` : '/reports';
}

export const rowsLink = (
  parameters: URLSearchParams,
  figure: RowsRequest['figure'],
  { days, filter, segment }: Narrowing = {},
): string => linkWith(parameters, { open: figure, ...prefixed({ ...days, ...filter, ...segment }) });
