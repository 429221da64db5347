import type { Id } from '@/domain/ids';
import { isUnderWay } from '@/domain/introductions/pitch';
import { SIDES, type Suggestion } from '@/domain/suggestion';
import { DECISIONS } from '@/domain/swipe';
import { id, oneOf, text } from '@/domain/validation/rules';
import type { Answer } from '@/protocol/desk';
import { readFields, type Unchecked } from '@/server/http';
import { refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { recordAnswer } from '@/server/swipes/recordAnswer';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

const ANSWER_RULES = { suggestion: id, decision: oneOf(DECISIONS), side: oneOf(SIDES), reason: text(500) };

/** An answer that staff were given: the swipe, and for a customer's the end of the suggestion. */
export function answer(writer: Writer, sent: Unchecked<Answer>): { suggestion: Id } {
  const { suggestion, side, ...said } = readFields<Answer>(ANSWER_RULES, sent, 'suggestion', 'decision');
  const waiting = (): Suggestion | undefined =>
    selectRows(writer.app, 'suggestions', 'id = {:suggestion}', { suggestion }).find(
      (row) => isUnderWay(row) && (side === 'candidate' ? !row.candidateAnswer : row.status !== 'accepted'),
    );
  const { profile, candidate } =
    waiting() ?? refuseFields({ suggestion: 'This suggestion is not waiting for an answer.' });
  const [swiper, target] = side === 'candidate' ? [candidate, profile] : [profile, candidate];
  recordAnswer(writer, { ...said, swiper, target, source: 'desk' });
  // A new answer closes the suggestion by itself. One that they had given before it was sent does not.
  if (side !== 'candidate' && waiting())
    updateRow(writer, 'suggestions', suggestion, {
      status: said.decision === 'like' ? 'accepted' : 'declined',
    });
  return { suggestion };
}
