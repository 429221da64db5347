import { DATE_FORMATS } from '@/domain/agency';
import { agencyTimeZone, wallClock } from '@/server/clock';
import type { App } from '@/server/pocketbase';
import { selectText } from '@/server/sql';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** In the agency's date format and on its clock, which is the venue's, wherever the reader is. */
export function momentInWords(
  app: App,
  epochMs: number,
): Record<'weekday' | 'day' | 'time' | 'timeZone', string> {
  const timeZone = agencyTimeZone(app);
  const reading = wallClock(epochMs, timeZone);
  const [year = '', month = '', day = '', time = ''] = reading.split(/[- ]/);
  const format = selectText(app, 'SELECT dateFormat FROM agency') || DATE_FORMATS[0];
  return {
    weekday: WEEKDAYS[new Date(reading.slice(0, 10)).getUTCDay()] ?? '',
    day: format.replace('YYYY', year).replace('MM', month).replace('DD', day),
    time: time.slice(0, 5),
    timeZone,
  };
}
