import type { AlertFigure, Readings } from '@/domain/alert';
import { type CounterName, minuteOf, QUARTER } from '@/domain/counters';
import { minutesOpen, type OpeningHours, USUAL_HOURS } from '@/domain/openingHours';
import { MINUTE_MS, toEpochMs } from '@/domain/time';
import { agencyTimeZone, fromWallClock, wallClock } from '@/server/clock';
import { deskFigures } from '@/server/cockpit/deskFigures';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { selectJson, selectNumber, selectText } from '@/server/sql';

/** The agency as it stands now. A figure is looked up only when a rule asks for it. */
export function readingsOf(app: App): Readings {
  const [now, timeZone] = [nowMs(), agencyTimeZone(app)];
  const reading = wallClock(now, timeZone);
  const hours = selectJson<OpeningHours | null>(app, 'SELECT openingHours FROM agency') ?? USUAL_HOURS;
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
    minutesSinceSwipe() {
      const latest = selectText(app, 'SELECT max(at) FROM swipes');
      return latest ? (now - toEpochMs(latest)) / MINUTE_MS : Infinity;
    },
    figure(name: AlertFigure) {
      if (name === 'overdue' || name === 'atRisk') return (desk ??= deskFigures(app))[name];
      if (name !== 'likeRate') return today(name);
      const swipes = today('swipes');
      return swipes > 0 ? (100 * today('likes')) / swipes : undefined;
    },
  };
}
