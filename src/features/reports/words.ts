// How a report writes its numbers, its periods and the keys of its splits.
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import type { Figure, Filter, Period, Split } from '@/domain/figures/figure';
import { monthEnd, monthStart } from '@/domain/figures/periods';
import { formatAmount } from '@/domain/money/amount';
import type { Currency } from '@/domain/money/currencies';
import type { Report } from '@/domain/reports/report';
import { AGE_BANDS, type Segment } from '@/domain/reports/shortage';
import { capitalise } from '@/domain/text';
import { SOUGHT } from '@/records/people/wording';
import { useCurrency } from '@/ui/money/currency';
import { formatCount, formatNumber, formatPercent, UNKNOWN } from '@/ui/numbers';
import { type Calendar, useCalendar } from '@/ui/time/calendar';
import { formatDate } from '@/ui/time/formats';

export const toTenths = (value: number): number => Math.round(value * 10) / 10;

export function formatValue(unit: Figure['unit'], value: number | null, currency: Currency): string {
  if (value === null) return UNKNOWN;
  if (unit === 'money') return formatAmount(value, currency, { short: true });
  if (unit === 'days') return formatCount(toTenths(value), 'day');
  return unit === 'share' ? formatPercent(value) : formatNumber(toTenths(value));
}

export function useFormat(name: FigureName): (value: number | null) => string {
  const currency = useCurrency();
  return (value) => formatValue(FIGURES[name].unit, value, currency);
}

export const dayPattern = ({ dateFormat }: Calendar): string =>
  dateFormat.startsWith('D') ? 'D MMM' : 'MMM D';

export function periodText({ from, to }: Period, calendar: Calendar): string {
  const year = from.slice(0, 4);
  if (from === `${year}-01-01` && to === `${year}-12-31`) return year;
  if (from === monthStart(from) && to === monthEnd(from)) return formatDate(from, 'MMMM YYYY');
  const day = dayPattern(calendar);
  const whole = `${day}${day.startsWith('D') ? '' : ','} YYYY`;
  if (from === to) return formatDate(from, whole);
  return `${formatDate(from, to.startsWith(year) ? day : whole)} – ${formatDate(to, whole)}`;
}

export function usePeriodText(): (period: Period) => string {
  const calendar = useCalendar();
  return (period) => periodText(period, calendar);
}

export function keyText(split: Split, key: string, names: Report['names']): string {
  if (key === '') return `No ${split}`;
  if (split === 'source') return key;
  if (split === 'reason' || split === 'stage') return capitalise(key);
  return Object.hasOwn(names, key) ? `${names[key]}` : `A deleted ${split}`;
}

export const filterTexts = (filter: Filter, names: Report['names']): string[] =>
  Object.entries(filter).map(([split, key]) => keyText(split as Split, key, names));

export function bandText(band: number): string {
  const [first, last] = AGE_BANDS[band] ?? [];
  return band === AGE_BANDS.length - 1 ? `${first}+` : `${first}–${last}`;
}

export const soughtText = ({ gender, seeks }: Pick<Segment, 'gender' | 'seeks'>): string =>
  `${SOUGHT[gender]} who seek ${SOUGHT[seeks].toLowerCase()}`;

export const segmentText = (segment: Segment): string => `${soughtText(segment)}, ${bandText(segment.band)}`;

export const cityText = (city: string | undefined): string => city || 'No city';
