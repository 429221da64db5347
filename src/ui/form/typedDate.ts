import dayjs from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat';
import utc from 'dayjs/plugin/utc';
import type { CalendarDate } from '@/domain/time';

dayjs.extend(utc);
dayjs.extend(customParseFormat);

const ISO = 'YYYY-MM-DD';

const withPlainGaps = (text: string): string => text.trim().replace(/[\s.,/-]+/g, ' ');

/** Reads a date in the order of `format`, whatever its separators and leading zeros, or in ISO's. */
export function readTypedDate(text: string, format: string): CalendarDate | undefined {
  const typed = withPlainGaps(text).replace(/\b0(?=\d\b)/g, '');
  const patterns = [format, ISO].map((pattern) => withPlainGaps(pattern).replace(/\b([DM])\1\b/g, '$1'));
  return [...patterns, format.replace(/[^DMY]/g, '')]
    .map((pattern) => dayjs.utc(typed, pattern, true))
    .find((date) => date.isValid())
    ?.format(ISO);
}
