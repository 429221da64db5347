import { type Evening, timeLeftMs } from '@/domain/evenings/evening';
import type { Guest } from '@/domain/evenings/openPairs';
import type { PastSeat, Seating } from '@/domain/evenings/seating';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { numberBetween, oneOf } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { CONTROL_STEPS, type ControlStep, type Round } from '@/protocol/evenings';
import { insertAll } from '@/server/bulk';
import { readAll, readFields } from '@/server/http';
import { serverId } from '@/server/imports/importedContract';
import { refuse } from '@/server/refusals';
import { runErrand } from '@/server/system/errands';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { guestsInRoom } from './guests';
import { seatsOf } from './rows';
import { withdrawSuggestions } from './suggestions';

const BLANK_SEAT = { id: '', evening: '', round: 0, table: 0, a: '', b: '', answerA: '', answerB: '' };

const CARDS_CLOSED = 'The cards are closed.';

export function refuseIfReleased({ status }: Evening): void {
  if (status === 'released') refuse(400, 'The results of this evening have been released.');
}

/** PocketBase's engine would take seconds over a large room, and every other write would wait for it. */
function seatInNode(guests: Guest[], past: PastSeat[], evening: Evening): Seating {
  try {
    return runErrand('seatRound', guests, past, evening.round, evening);
  } catch (error) {
    const cause = (error as Error).message;
    return refuse(503, `The round could not be seated (${cause}). Try again, or restart the server.`);
  }
}

/** With `after`, the round that the host sees, two hosts who press at once start one round. */
export function nextRound(writer: Writer, evening: Evening, sent: Values): Round {
  const { app, now } = writer;
  const { after = evening.round } = readFields<{ after?: number }>({ after: numberBetween(0, 10_000) }, sent);
  refuseIfReleased(evening);
  const past = seatsOf(app, evening.id);
  if (after !== evening.round) {
    const current = past.filter(({ round, table }) => round === evening.round && table > 0);
    return { round: evening.round, seats: current.map(({ table, a, b }) => ({ table, a, b })) };
  }
  if (evening.status === 'closed') refuse(400, CARDS_CLOSED);
  const { seats, sittingOut } = seatInNode(guestsInRoom(app, evening), past, evening);
  if (seats.length === 0) return { round: evening.round, seats };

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

function afterStep(evening: Evening, step: ControlStep, nowMs: number): Partial<Evening> {
  const leftMs = timeLeftMs(evening, nowMs);
  const running = (ms: number): Partial<Evening> => ({ roundEndsAt: toInstant(nowMs + ms), pausedMs: 0 });
  if (step === 'reopen') return { status: 'running' };
  if (step === 'close') return { status: 'closed', ...running(0) };
  if (evening.status === 'closed') refuse(400, CARDS_CLOSED);
  if (step === 'pause') return { pausedMs: leftMs };
  if (step === 'resume') return running(leftMs);
  return evening.pausedMs ? { pausedMs: leftMs + MINUTE_MS } : running(leftMs + MINUTE_MS);
}

export function control(writer: Writer, evening: Evening, sent: Values): object {
  const { step } = readAll<{ step: ControlStep }>({ step: oneOf(CONTROL_STEPS) }, sent);
  refuseIfReleased(evening);
  if (evening.round === 0) refuse(400, 'The first round has not begun.');
  updateRow(writer, 'evenings', evening.id, afterStep(evening, step, writer.now.epochMs));
  return {};
}
