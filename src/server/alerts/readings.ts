import type { AlertFigure, Readings } from '@/domain/alert';
import { type CounterName, minuteOf, QUARTER } from '@/domain/counters';
import { hoursOrUsual, minutesOpen, type OpeningHours } from '@/domain/openingHours';
import { MINUTE_MS, toEpochMs, toInstant } from '@/domain/time';
import { agencyTimeZone, fromWallClock, wallClock } from '@/server/clock';
import { deskFigures } from '@/server/cockpit/deskFigures';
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
  const hours = agencyHours(app);
  const midnight = minuteOf(toEpochMs(fromWallClock(`${reading.slice(0, 10)} 00:00:00`, timeZone)));
  const today = (name: CounterName): number =>
    selectNumber(
      app,
      `SELECT sum(value) FROM _counters WHERE span = ${QUARTER} AND minute >= {:midnight} AND name = {:name}`,
      { midnight, name },
    );
  let desk: ReturnType<typeof deskFigures> | undefined;

  return {
    minutesOpen: minutesOpen(hours, minuteOf(toEpochMs(`${reading}Z`))),
    hasSwipeWithin: (minutes) =>
      selectNumber(app, HAS_SWIPE, { since: toInstant(now - minutes * MINUTE_MS) }) === 1,
    figure(name: AlertFigure) {
      if (name === 'overdue' || name === 'atRisk') return (desk ??= deskFigures(app))[name];
      if (name !== 'likeRate') return today(name);
      const swipes = today('swipes');
      return swipes > 0 ? (100 * today('likes')) / swipes : undefined;
    },
  };
}
