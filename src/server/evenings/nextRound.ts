// A round is seated before the transaction that starts it, so that no other write waits for the seating. The
// transaction then checks that the room is still the same.
import type { Evening } from '@/domain/evenings/evening';
import type { Guest } from '@/domain/evenings/openPairs';
import type { Seating } from '@/domain/evenings/seating';
import type { Id } from '@/domain/ids';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { numberBetween } from '@/domain/validation/rules';
import type { Round } from '@/protocol/evenings';
import { insertAll } from '@/server/bulk';
import { readFields } from '@/server/http';
import { serverId } from '@/server/imports/importedContract';
import type { App } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import type { Call, JsonText } from '@/server/route';
import { selectText } from '@/server/sql';
import { runErrand } from '@/server/system/errands';
import { commitOnce } from '@/server/writes/action';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { refuseIfClosed, refuseIfReleased } from './control';
import { guestsInRoom } from './guests';
import { requireEvening, seatsInRound, seatsOf } from './rows';
import { withdrawSuggestions } from './suggestions';

const MOST_ATTEMPTS = 5;

const BLANK_SEAT = { id: '', evening: '', round: 0, table: 0, a: '', b: '', answerA: '', answerB: '' };

const HAVE_MET = 'SELECT group_concat(a || b) FROM seats WHERE evening = {:id}';

/** All that can make a seating wrong. New answers cannot, and they arrive all the time. */
const basisOf = (app: App, { id, round, rounds, tables }: Evening, guests: Guest[]): string =>
  JSON.stringify([round, rounds, tables, guests, selectText(app, HAVE_MET, { id })]);

/** In Node, because PocketBase's engine would take seconds over a large room. */
function seatRoom(app: App, evening: Evening): Seating & { basis: string } {
  const guests = guestsInRoom(app, evening);
  const basis = basisOf(app, evening, guests);
  try {
    return { basis, ...runErrand('seatRound', guests, seatsOf(app, evening.id), evening.round, evening) };
  } catch (error) {
    const cause = (error as Error).message;
    return refuse(503, `The round could not be seated (${cause}). Try again, or restart the server.`);
  }
}

function start(writer: Writer, evening: Evening, { seats, sittingOut }: Seating): Round {
  if (seats.length === 0) return { round: evening.round, seats };
  const { app, now } = writer;
  const round = evening.round + 1;
  const rows = [...seats, ...sittingOut.map((a) => ({ a }))].map((seat) => ({
    ...seat,
    id: serverId(),
    evening: evening.id,
    round,
  }));
  insertAll(app, 'seats', BLANK_SEAT, JSON.stringify(rows));
  withdrawSuggestions(app, seats);
  const roundEndsAt = toInstant(now.epochMs + evening.roundMinutes * MINUTE_MS);
  updateRow(writer, 'evenings', evening.id, { status: 'running', round, roundEndsAt, pausedMs: 0 });
  return { round, seats };
}

const currentRound = (app: App, evening: Evening): Round => ({
  round: evening.round,
  seats: seatsInRound(app, evening).flatMap(({ table, a, b }) => (table > 0 ? { table, a, b } : [])),
});

/** With `after`, the round that the host sees, two hosts who press at once start one round. */
export function nextRound(call: Call<{ id: Id; after?: number }>): JsonText {
  const id = String(call.sent.id);
  const { after } = readFields<{ after?: number }>({ after: numberBetween(0, 10_000) }, call.sent);
  const isRepeat = ({ round }: Evening): boolean => after !== undefined && after !== round;
  for (let attempt = 1; ; attempt += 1) {
    const seen = requireEvening(call.app, id);
    const isOver = seen.status === 'closed' || seen.status === 'released';
    const seating = isOver || isRepeat(seen) ? undefined : seatRoom(call.app, seen);
    let hasChanged = false;
    try {
      return commitOnce(call, (writer) => {
        const { app } = writer;
        const evening = requireEvening(app, id);
        refuseIfReleased(evening);
        if (isRepeat(evening)) return currentRound(app, evening);
        refuseIfClosed(evening);
        if (seating?.basis === basisOf(app, evening, guestsInRoom(app, evening)))
          return start(writer, evening, seating);
        hasChanged = true;
        return refuse(409, 'The room kept changing while the round was seated. Try again.');
      });
    } catch (error) {
      if (!hasChanged || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}
