// What swipes and consent do to suggestions. These run inside the log's triggers, after the row's own event.
import { answerOf, copyAnswers, SET_ANSWERS } from './answerSql';
import { consentSql, IS_OPEN } from './pool';

const ofPair = (row: string): string => `(
  profile = ${row}.swiper AND candidate = ${row}.target OR profile = ${row}.target AND candidate = ${row}.swiper)`;

/** A no from either declines, and the customer's yes accepts. After the candidate's yes the customer has still to answer. */
export const ANSWER_SUGGESTION = `
  UPDATE suggestions SET status = iif(NEW.decision = 'like', 'accepted', 'declined'), ${SET_ANSWERS}
  WHERE ${ofPair('NEW')} AND +${IS_OPEN} AND (NEW.decision = 'pass' OR +profile = NEW.swiper)`;

/** For an answer that leaves the status as it is. */
export const copyAnswerOf = (swipe: string): string => copyAnswers(ofPair(swipe));

/** The log knows where a suggestion stood before it was answered. */
const LAST_OPEN_STATUS = `(
  SELECT status FROM (
    SELECT seq, data ->> 'status' AS status FROM _event_people CROSS JOIN events USING (seq)
    WHERE person = suggestions.candidate AND record = suggestions.id)
  WHERE ${IS_OPEN} ORDER BY seq DESC LIMIT 1)`;

const BOTH_MAY_BE_PROPOSED = `(
  SELECT count(*) FROM profiles WHERE id IN (OLD.swiper, OLD.target)
    AND status != 'suspended' AND ${consentSql('profiles', 'matchmaking')} IS NOT 0) = 2`;

/** An answer that is changed or taken back takes back what it did. */
export const RECONSIDER_SUGGESTION = `
  UPDATE suggestions SET status = CASE
    WHEN 'pass' IN (${answerOf('profile', 'candidate')}, ${answerOf('candidate', 'profile')}) THEN 'declined'
    WHEN ${answerOf('profile', 'candidate')} = 'like' THEN 'accepted'
    ELSE coalesce(${LAST_OPEN_STATUS}, status) END, ${SET_ANSWERS}
  WHERE ${ofPair('OLD')} AND +status = iif(OLD.decision = 'like', 'accepted', 'declined') AND ${BOTH_MAY_BE_PROPOSED}`;

export const WITHDRAW_WITHOUT_CONSENT = `
  UPDATE suggestions SET status = 'withdrawn'
  WHERE NEW.consent IS NOT OLD.consent AND (profile = NEW.id OR candidate = NEW.id) AND +${IS_OPEN}
    AND ${consentSql('NEW', 'matchmaking')} = 0`;
