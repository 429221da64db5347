import * as v from 'valibot';
import { type Evening, EVENING_LIMITS, type Seat, sideOf } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { type Decision, DECISIONS } from '@/domain/swipe';
import { id, oneOf, orUnknown } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import type { PaperAnswer } from '@/protocol/evenings';
import { readAll } from '@/server/http';
import { followMerges } from '@/server/privacy/successors';
import { refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { recordAnswer } from '@/server/swipes/recordAnswer';
import { deleteRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { refuseIfReleased } from './control';
import { seatsOf } from './rows';
import { withdrawSuggestions } from './suggestions';

/** An answer is kept twice: on the seat, which is this evening's, and as the pair's swipe, which may change later. */
export function answerAt(writer: Writer, seat: Seat, swiper: Id, decision: Decision | ''): void {
  const { partner: target, answer, side } = sideOf(seat, swiper);
  if (answer === decision) return;
  updateRow(writer, 'seats', seat.id, { [`answer${side}`]: decision });
  const theirs = `swiper = {:swiper} AND target = {:target} AND source = 'evening'`;
  if (decision) recordAnswer(writer, { swiper, target, decision, source: 'evening' });
  else
    for (const { id: swipe } of selectRows(writer.app, 'swipes', theirs, { swiper, target }))
      deleteRow(writer, 'swipes', swipe);
  // A changed answer revives a suggestion that it had declined.
  withdrawSuggestions(writer.app, [seat]);
}

const MOST = EVENING_LIMITS.answersAtOnce;

const ANSWERS = v.pipe(
  v.array(v.unknown(), 'Must be a list of answers.'),
  v.maxLength(MOST, `Must have at most ${MOST} answers.`),
  v.array(
    v.object(
      { swiper: id, target: id, decision: orUnknown<string>(oneOf(DECISIONS), '') },
      'Each needs a swiper, a target and a decision.',
    ),
  ),
);

/** All or nothing. The host can enter these after the guests' cards have closed. */
export function paperAnswers(writer: Writer, evening: Evening, sent: Values): { answers: number } {
  const { answers } = readAll<{ answers: PaperAnswer[] }>({ answers: ANSWERS }, sent);
  refuseIfReleased(evening);
  const seats = new Map(
    seatsOf(writer.app, evening.id).map((seat) => [[seat.a, seat.b].sort().join(), seat]),
  );
  answers.forEach((answer, index) => {
    const { swiper, target, decision } = { ...answer, ...followMerges(writer.app, { ...answer }) };
    const seat =
      seats.get([swiper, target].sort().join()) ??
      refuseFields({ [`answers.${index}.target`]: 'These two have not sat together.' });
    answerAt(writer, seat, swiper, decision);
    seat[`answer${sideOf(seat, swiper).side}`] = decision;
  });
  return { answers: answers.length };
}
