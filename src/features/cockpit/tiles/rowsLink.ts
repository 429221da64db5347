import { PERIODS } from '@/domain/cockpit/periods';
import type { FigureTile } from '@/domain/cockpit/tile';
import type { CalendarDate } from '@/domain/time';

/** Where staff find the rows that a tile counts, or those of one of its parts. */
export function rowsLink({ figure, period, by }: FigureTile, today: CalendarDate, key = ''): string {
  return `/reports?${new URLSearchParams({ ...PERIODS[period].days(today), open: figure, ...(by && { [by]: key }) })}`;
}
