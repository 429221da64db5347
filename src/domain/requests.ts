// What a client asks for from their page. It waits outside the log and the profile until staff decide.
import type { Id } from './ids';
import type { Consent, Profile } from './profile';
import type { CalendarDate, Instant } from './time';
import { PROFILE_RULES } from './validation/profileRules';
import { calendarDate, type FieldRules, text } from './validation/rules';

export const REQUESTS_A_DAY = 30;
export const LONGEST_PAUSE_NOTE = 300;
const LONGEST_BIO = 2000;
export const PHOTO_LIMITS = { waiting: 6, megabytes: 2, side: 2000 } as const;

/** Not the name, the birth date or the contacts: whoever got hold of a link could take the profile over. */
export const ASKED_FIELDS = [
  'city',
  'occupation',
  'education',
  'languages',
  'interests',
  'smoking',
  'children',
  'wantsChildren',
  'bio',
] as const;

export type AskedField = (typeof ASKED_FIELDS)[number];

export type OwnAnswers = Partial<Pick<Profile, AskedField | 'custom'>>;

export const OWN_ANSWER_RULES: FieldRules = {
  ...Object.fromEntries(ASKED_FIELDS.map((field) => [field, PROFILE_RULES[field]])),
  bio: text(LONGEST_BIO),
  custom: PROFILE_RULES.custom,
};

export interface Pause {
  /** The day of return. Only a contract's pause has one. */
  until: CalendarDate;
  note: string;
}

export const PAUSE_RULES: FieldRules = { until: calendarDate, note: text(LONGEST_PAUSE_NOTE) };

/** `until`, `note` and `answers` are never in the log, so a row that came by an event lacks them until it is fetched. */
export interface ClientRequest extends Partial<Pause> {
  id: Id;
  created: Instant;
  profile: Id;
  /** A withdrawal has already taken effect, and only tells staff. */
  kind: 'pause' | 'answers' | 'photo' | 'withdrawal';
  answers?: OwnAnswers | null;
  /** A file in the profile's folder that the profile does not list yet. */
  photo: string;
  purpose: Consent['purpose'] | '';
}

/** `later` laid over `earlier`. What was left empty erases nothing. */
export function withAnswers(earlier: OwnAnswers, { custom = {}, ...later }: OwnAnswers): OwnAnswers {
  const given = <Answers extends object>(answers: Answers): Answers =>
    Object.fromEntries(
      Object.entries(answers as Record<string, string | string[]>).filter(([, answer]) => answer.length > 0),
    ) as Answers;
  return { ...earlier, ...given(later), custom: { ...earlier.custom, ...given(custom) } };
}

export const isEmpty = ({ custom, ...fields }: OwnAnswers): boolean =>
  Object.keys({ ...fields, ...custom }).length === 0;
