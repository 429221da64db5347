import type { Answer } from '@/domain/desk/requests';
import type { Id } from '@/domain/ids';
import { DECISIONS } from '@/domain/swipe';
import { toInstant } from '@/domain/time';
import { id, oneOf } from '@/domain/validation/rules';
import type { Values } from '@/domain/write';
import { readFields } from '@/server/http';
import { refuseFields } from '@/server/refusals';
import { findRow, insertRow, selectRows, updateRow } from '@/server/rows';
import type { Writer } from './charges';

const ANSWER_RULES = { suggestion: id, decision: oneOf(DECISIONS) };

/** A customer's answer to a candidate who was sent to them: the swipe, and the end of the suggestion. */
export function answer({ app, caller, now }: Writer, body: Values): { suggestion: Id } {
  const { suggestion, decision } = readFields<Answer>(ANSWER_RULES, body, 'suggestion', 'decision');
  const sent = findRow(app, 'suggestions', suggestion);
  if (sent?.status !== 'sent') refuseFields({ suggestion: 'This suggestion is not waiting for an answer.' });

  updateRow(app, 'suggestions', sent.id, { status: decision === 'like' ? 'accepted' : 'declined' });
  const pair = { swiper: sent.profile, target: sent.candidate };
  const swipe = { decision, at: toInstant(now.epochMs), source: 'desk', enteredBy: caller.id } as const;
  const [earlier] = selectRows(app, 'swipes', 'swiper = {:swiper} AND target = {:target}', pair);
  if (!earlier) insertRow(app, 'swipes', { ...pair, ...swipe });
  else if (earlier.decision !== decision) updateRow(app, 'swipes', earlier.id, { ...swipe, reason: '' });
  return { suggestion };
}
