import type { Id } from '@/domain/ids';
import type { Suggestion } from '@/domain/suggestion';
import { DECISIONS } from '@/domain/swipe';
import { id, oneOf } from '@/domain/validation/rules';
import type { Answer } from '@/protocol/desk';
import { readFields, type Unchecked } from '@/server/http';
import { refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { recordAnswer } from '@/server/swipes/recordAnswer';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

const ANSWER_RULES = { suggestion: id, decision: oneOf(DECISIONS) };

/** A customer's answer to a candidate who was sent to them: the swipe, and the end of the suggestion. */
export function answer(writer: Writer, sent: Unchecked<Answer>): { suggestion: Id } {
  const { suggestion, decision } = readFields(ANSWER_RULES, sent, 'suggestion', 'decision');
  const waiting = (): Suggestion | undefined =>
    selectRows(writer.app, 'suggestions', `id = {:suggestion} AND status = 'sent'`, { suggestion })[0];
  const { profile, candidate } =
    waiting() ?? refuseFields({ suggestion: 'This suggestion is not waiting for an answer.' });
  recordAnswer(writer, { swiper: profile, target: candidate, decision, source: 'desk' });
  // A new answer closes the suggestion by itself. One that they had given before it was sent does not.
  if (waiting())
    updateRow(writer, 'suggestions', suggestion, { status: decision === 'like' ? 'accepted' : 'declined' });
  return { suggestion };
}
