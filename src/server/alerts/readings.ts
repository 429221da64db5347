import type { Readings } from '@/domain/alert';
import { PERIODS } from '@/domain/cockpit/periods';
import { minuteOf } from '@/domain/counters';
import { hoursOrUsual, minutesOpen, type OpeningHours } from '@/domain/openingHours';
import { MINUTE_MS, toEpochMs, toInstant } from '@/domain/time';
import { agencyTimeZone, wallClock } from '@/server/clock';
import { readFigure } from '@/server/figures/read';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { selectJson, selectNumber } from '@/server/sql';

/** Given or changed since then, both by its own stamp and by the server's: neither history nor a fast clock counts. */
const HAS_SWIPE = `
  EXISTS (SELECT 1 FROM swipes WHERE at > {:since} AND +created > {:since}) OR EXISTS (
    SELECT 1 FROM events INDEXED BY idx_events_type WHERE type = 'swipe.updated' AND data ->> 'at' > {:since}
      AND seq >= (SELECT seq FROM events WHERE at > {:since} ORDER BY at LIMIT 1))`;

export const agencyHours = (app: App): OpeningHours =>
  hoursOrUsual(selectJson<OpeningHours | null>(app, 'SELECT openingHours FROM agency'));

/** The agency as it stands now. A figure is looked up only when a rule asks for it. */
export function readingsOf(app: App): Readings {
  const [now, timeZone] = [nowMs(), agencyTimeZone(app)];
  const reading = wallClock(now, timeZone);
  return {
    minutesOpen: minutesOpen(agencyHours(app), minuteOf(toEpochMs(`${reading}Z`))),
    hasSwipeWithin: (minutes) =>
      selectNumber(app, HAS_SWIPE, { since: toInstant(now - minutes * MINUTE_MS) }) === 1,
    figure: (figure, period) =>
      readFigure(app, { figure, period: PERIODS[period].days(reading.slice(0, 10)) }).value ?? undefined,
  };
}
