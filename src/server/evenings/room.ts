import { type Room, roomOf } from '@/domain/evenings/evening';
import { HOUR_MS, toInstant } from '@/domain/time';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { numbersOf } from './rows';

/** So that an evening which nobody releases gives the walls back by the morning. */
const SHOWN_AFTER_LAST_ROUND_MS = 4 * HOUR_MS;

/** The evening that is under way, by numbers alone. */
export function currentRoom(app: App): Room | undefined {
  const since = toInstant(nowMs() - SHOWN_AFTER_LAST_ROUND_MS);
  const underWay = `status IN ('running', 'closed') AND roundEndsAt > {:since} ORDER BY roundEndsAt DESC LIMIT 1`;
  const [evening] = selectRows(app, 'evenings', underWay, { since });
  if (!evening) return undefined;
  const { id, round } = evening;
  return roomOf(
    evening,
    selectRows(app, 'seats', 'evening = {:id} AND round = {:round} ORDER BY "table"', { id, round }),
    numbersOf(app, id),
  );
}
