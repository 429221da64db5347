import { EVENING_LIMITS, sideOf } from '@/domain/evenings/evening';
import { DECISIONS } from '@/domain/swipe';
import { id, oneOf, text } from '@/domain/validation/rules';
import type { Score } from '@/protocol/evenings';
import { GUEST } from '@/server/caller';
import { answerAt } from '@/server/evenings/answers';
import { readFields } from '@/server/http';
import { refuse } from '@/server/refusals';
import type { Call } from '@/server/route';
import { findRow } from '@/server/rows';
import { commit } from '@/server/transaction';
import { updateRow } from '@/server/writes/save';
import { holderOfCard } from './holder';

const SCORE_RULES = { seat: id, decision: oneOf(DECISIONS), note: text(EVENING_LIMITS.note) };

export function score({ app, sent }: Call<{ secret: string } & Score>): { received: true } {
  const { seat: wanted, decision, note } = readFields(SCORE_RULES, sent, 'seat');
  commit(app, GUEST, (writer) => {
    const { evening, profile } = holderOfCard(writer.app, sent.secret);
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
