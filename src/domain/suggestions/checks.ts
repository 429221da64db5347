// How one person measures up to what another asks for. `server/suggestions/checkSql.ts` is its twin in SQL.
import { answerTo } from '@/domain/customAnswers';
import { ageOf, type BuiltInPreference, type OwnPreference, type Profile } from '@/domain/profile';
import type { CalendarDate } from '@/domain/time';
import { isOwn, meetsOwn, questionOf } from './ownChecks';

/** All of a profile that eligibility and chance depend on. */
export const RANKED_FIELDS = [
  ...['name', 'email', 'phone', 'ref', 'status', 'availability', 'consent', 'neverIntroduce', 'preferences'],
  ...['gender', 'seeking', 'birthDate', 'birthYear', 'location', 'heightCm', 'smoking', 'children'],
  ...['wantsChildren', 'religion', 'education', 'occupation', 'languages', 'interests', 'custom'],
] as const;

export type RankedProfile = Pick<Profile, 'id' | (typeof RANKED_FIELDS)[number]>;

/** Whom someone seeks is a must like any other. */
export type BuiltInRequirement = BuiltInPreference | { criterion: 'gender'; weight: 'must'; anyOf: string[] };

export type Requirement = BuiltInRequirement | OwnPreference;

export type Criterion = Requirement['criterion'];

export interface Check {
  requirement: Requirement;
  /** What the other person has; undefined when nobody knows. */
  actual: number | string[] | undefined;
  verdict: 'met' | 'missed' | 'unknown';
}

export const EARTH_RADIUS_KM = 6371;

export type Direction = [x: number, y: number, z: number];

/** A place as seen from the centre of the Earth. PocketBase stores an unknown one as 0, 0. */
export function directionOf({ lat, lon }: Profile['location']): Direction | undefined {
  if (lat === 0 && lon === 0) return undefined;
  const [north, east] = [(lat * Math.PI) / 180, (lon * Math.PI) / 180];
  return [Math.cos(north) * Math.cos(east), Math.cos(north) * Math.sin(east), Math.sin(north)];
}

function distanceKm(a: Profile['location'], b: Profile['location']): number | undefined {
  const [from, to] = [directionOf(a), directionOf(b)];
  if (!from || !to) return undefined;
  const cosine = from[0] * to[0] + from[1] * to[1] + from[2] * to[2];
  return Math.round(EARTH_RADIUS_KM * Math.acos(Math.max(-1, Math.min(1, cosine))));
}

export function wordsOf(answer: string | string[]): string[] | undefined {
  if (answer.length === 0) return undefined;
  return typeof answer === 'string' ? [answer] : answer;
}

/** The words of `ours` that `theirs` has too, in whatever case. */
export function inCommon(ours: readonly string[], theirs: readonly string[]): string[] {
  const wanted = theirs.map((word) => word.toLowerCase());
  return ours.filter((word) => wanted.includes(word.toLowerCase()));
}

/** An empty list, and a range with no ends, ask for nothing. */
export function asksSomething(one: Requirement): boolean {
  if ('contains' in one) return one.contains.length > 0;
  return 'anyOf' in one ? one.anyOf.length > 0 : (one.min ?? one.max) !== undefined;
}

export function requirementsOf({ seeking, preferences }: RankedProfile): Requirement[] {
  const all: Requirement[] = [{ criterion: 'gender', weight: 'must', anyOf: seeking }, ...preferences];
  return all.filter(asksSomething);
}

function actualOf(
  criterion: BuiltInRequirement['criterion'],
  asker: RankedProfile,
  other: RankedProfile,
  today: CalendarDate,
): Check['actual'] {
  if (criterion === 'age') return ageOf(other, today)?.years;
  if (criterion === 'heightCm') return other.heightCm || undefined;
  if (criterion === 'distanceKm') return distanceKm(asker.location, other.location);
  return wordsOf(other[criterion]);
}

function meets(requirement: BuiltInRequirement, actual: number | string[]): boolean {
  if ('anyOf' in requirement) return inCommon(actual as string[], requirement.anyOf).length > 0;
  return (actual as number) >= (requirement.min ?? 0) && (actual as number) <= (requirement.max ?? Infinity);
}

function ownCheck(requirement: OwnPreference, { custom }: RankedProfile): Check {
  const answer = answerTo(custom ?? {}, questionOf(requirement.criterion));
  const isMet = meetsOwn(requirement, answer);
  if (isMet === undefined) return { requirement, actual: undefined, verdict: 'unknown' };
  return { requirement, actual: [answer], verdict: isMet ? 'met' : 'missed' };
}

export const checksOf = (asker: RankedProfile, other: RankedProfile, today: CalendarDate): Check[] =>
  requirementsOf(asker).map((requirement) => {
    if (isOwn(requirement)) return ownCheck(requirement, other);
    const actual = actualOf(requirement.criterion, asker, other, today);
    if (actual === undefined) return { requirement, actual, verdict: 'unknown' };
    return { requirement, actual, verdict: meets(requirement, actual) ? 'met' : 'missed' };
  });

export const isBroken = ({ requirement, verdict }: Check): boolean =>
  requirement.weight === 'must' && verdict === 'missed';

export const isToAsk = ({ requirement, verdict }: Check): boolean =>
  requirement.weight === 'must' && verdict === 'unknown';
