import type { Profile } from '@/domain/profile';
import {
  checksOf,
  type Criterion,
  inCommon,
  isBroken,
  RANKED_FIELDS,
  type RankedProfile,
} from '@/domain/suggestions/checks';
import { logistic } from '@/domain/suggestions/habits';
import type { Swipe } from '@/domain/swipe';
import type { CalendarDate } from '@/domain/time';
import { Random } from './random';

export const MEMBER_FIELDS = [...RANKED_FIELDS, 'city', 'tags'] as const;

type AddedByServer = 'availability' | 'birthYear' | 'neverIntroduce' | 'custom';

/** A profile as it is sent, or as it is read back. */
export type Member = Omit<RankedProfile, AddedByServer> &
  Partial<Pick<Profile, AddedByServer>> &
  Pick<Profile, 'city' | 'tags'>;

const REASONS: Partial<Record<Criterion, string>> = {
  age: 'Age',
  distanceKm: 'Too far away',
  smoking: 'Lifestyle',
  wantsChildren: 'Different goals',
};

const checks = (asker: Member, other: Member, today: CalendarDate): ReturnType<typeof checksOf> =>
  checksOf(asker as RankedProfile, other as RankedProfile, today);

export const meetsMusts = (asker: Member, other: Member, today: CalendarDate): boolean =>
  !checks(asker, other, today).some(isBroken);

/** Hidden from the agency, and the same whenever it is asked for. */
const trait = (name: string, { id }: Member): number => new Random(name + id).normal(0, 0.8);

/**
 * What one person says about another, the same each time. A broken must is always a no. Otherwise it depends on
 * their wishes, on what the two share, on how choosy the one is and how appealing the other. `goodwill` adds to
 * the log-odds of a yes: people trust a matchmaker's choice more than an app's.
 */
export function answerOf(
  swiper: Member,
  target: Member,
  today: CalendarDate,
  goodwill = 0,
): Pick<Swipe, 'decision' | 'reason'> {
  const results = checks(swiper, target, today);
  const missed = results.find(isBroken) ?? results.find(({ verdict }) => verdict === 'missed');
  const wishes = results.reduce(
    (sum, { requirement: { weight }, verdict }) =>
      weight === 'must' ? sum : sum + weight * { met: 0.1, missed: -0.4, unknown: 0 }[verdict],
    0,
  );
  const shared = inCommon(swiper.interests, target.interests).length;
  const odds = goodwill - 0.6 + wishes + 0.4 * shared + trait('lenient', swiper) + trait('appealing', target);
  if (!results.some(isBroken) && new Random(swiper.id + target.id).chance(logistic(odds)))
    return { decision: 'like', reason: '' };
  const reason = missed && REASONS[missed.requirement.criterion];
  return { decision: 'pass', reason: reason ?? (shared > 0 ? 'No spark' : 'Little in common') };
}
