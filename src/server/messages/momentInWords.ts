import { DATE_FORMATS } from '@/domain/agency';
import { type Instant, toEpochMs } from '@/domain/time';
import { agencyTimeZone, wallClock } from '@/server/clock';
import type { App } from '@/server/pocketbase';
import { selectText } from '@/server/sql';

/** A moment on the agency's clock, in its date format. */
export function momentInWords(app: App, moment: Instant): string {
  const [year = '', month = '', day = '', time = ''] = wallClock(
    toEpochMs(moment),
    agencyTimeZone(app),
  ).split(/[- ]/);
  const format = selectText(app, 'SELECT dateFormat FROM agency') || DATE_FORMATS[0];
  return `${format.replace('YYYY', year).replace('MM', month).replace('DD', day)} ${time.slice(0, 5)}`;
}
