import { DECISIONS, type Swipe, SWIPE_SOURCES } from '@/domain/swipe';
import { DAY_MS, toEpochMs } from '@/domain/time';
import { type FieldRules, id, instant, type Now, oneOf, orUnknown, type Problems, text } from './rules';

export const SWIPE_RULES: FieldRules = {
  swiper: id,
  target: id,
  decision: oneOf(DECISIONS),
  at: instant,
  reason: text(500),
  source: orUnknown<string>(oneOf(SWIPE_SOURCES), ''),
};

export const UNKNOWN_PERSON = 'There is no such person.';

/** A day's grace covers a sender with a wrong clock or time zone. */
export function pastTimeProblem(at: string | undefined, { epochMs }: Now): string | undefined {
  if (!at) return undefined;
  if (at < '1970') return 'Must not be before 1970.';
  return toEpochMs(at) > epochMs + DAY_MS ? 'Must not be in the future.' : undefined;
}

/** What is wrong with a swipe as a whole, once each field is well-formed. */
export function swipeProblems(swipe: Partial<Swipe>, now: Now): Problems {
  if (!swipe.swiper) return { swiper: 'A swipe needs the person who answered.' };
  if (!swipe.target) return { target: 'A swipe needs the person it is about.' };
  if (swipe.swiper === swipe.target) return { target: 'Nobody can swipe on themself.' };
  if (!swipe.decision) return { decision: 'Must be like or pass.' };
  const at = pastTimeProblem(swipe.at, now);
  return at ? { at } : {};
}
