import { EVENING_LIMITS, sideOf } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { DECISIONS } from '@/domain/swipe';
import { id, oneOf, text, wholeNumberOrUnknown } from '@/domain/validation/rules';
import type { ScoreRequest } from '@/protocol/evenings';
import { GUEST } from '@/server/caller';
import { answerAt } from '@/server/evenings/answers';
import { readFields } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import type { Call } from '@/server/route';
import { findRow } from '@/server/rows';
import { commit } from '@/server/transaction';
import { updateRow } from '@/server/writes/save';
import { holderOfCard } from './holder';

const SCORE_RULES = {
  seat: id,
  decision: oneOf(DECISIONS),
  note: text(EVENING_LIMITS.note),
  page: id,
  turn: wholeNumberOrUnknown(1, Number.MAX_SAFE_INTEGER),
};

/**
 * A phone gives up on a slow request and sends a newer answer, but the old one may still be waiting here. No
 * request outlives the server, so the last turn need only be kept in memory.
 */
function refuseOvertaken(app: App, attendee: Id, page: Id, turn: number): void {
  const key = `matchdeck.lastScore/${attendee}`;
  const [lastPage, lastTurn] = String(app.store().get(key)).split(' ');
  if (lastPage === page && Number(lastTurn) > turn) refuse(409, 'A newer answer has arrived meanwhile.');
  app.store().set(key, `${page} ${turn}`);
}

export function score({ app, sent }: Call<ScoreRequest>): { received: true } {
  const { seat: wanted, decision, note, page, turn } = readFields(SCORE_RULES, sent, 'seat');
  commit(app, GUEST, (writer) => {
    const { attendee, evening, profile } = holderOfCard(writer.app, sent.secret);
    if (page && turn) refuseOvertaken(writer.app, attendee.id, page, turn);
    const seat = findRow(writer.app, 'seats', wanted);
    if (seat?.evening !== evening.id || !seat.b || ![seat.a, seat.b].includes(profile.id))
      refuse(404, 'This person is not on your card.');
    const { answer, side } = sideOf(seat, profile.id);
    if (decision && decision !== answer && evening.status !== 'running')
      refuse(403, 'The cards are closed. Please tell the host your answer.');
    if (decision) answerAt(writer, seat, profile.id, decision);
    // A hidden field, which neither the log nor staff get.
    if (note !== undefined) updateRow(writer, 'seats', seat.id, { [`note${side}`]: note });
  });
  return { received: true };
}
