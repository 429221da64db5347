import { type Evening, type Room, roomOf } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { HOUR_MS, toInstant } from '@/domain/time';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { numbersOf, seatsInRound } from './rows';

/** So that an evening which nobody releases gives the walls back by the morning. */
const SHOWN_AFTER_LAST_ROUND_MS = 4 * HOUR_MS;

/** The one that has the first claim to a display comes first. The order does not change from round to round. */
export function eveningsUnderWay(app: App): Evening[] {
  const since = toInstant(nowMs() - SHOWN_AFTER_LAST_ROUND_MS);
  const underWay = `status IN ('running', 'closed') AND roundEndsAt > {:since}
    ORDER BY status = 'closed', startsAt DESC, created DESC`;
  return selectRows(app, 'evenings', underWay, { since });
}

/** The evening that this display is to show, by numbers alone. */
export function currentRoom(app: App, display: Id): Room | undefined {
  const evenings = eveningsUnderWay(app);
  const evening =
    evenings.find(({ displays }) => displays.includes(display)) ??
    evenings.find(({ displays }) => displays.length === 0);
  return evening && roomOf(evening, seatsInRound(app, evening), numbersOf(app, evening.id));
}
