import type { Id } from './ids';
import type { Consent, Profile } from './profile';
import type { Instant } from './time';
import { PROFILE_RULES } from './validation/profileRules';
import { type FieldRules, orUnknown, text, trueOrFalse } from './validation/rules';

export const LONGEST_INTRODUCTION = 2000;
export const LONGEST_NOTICE = 4000;

const { name, email, phone, gender, seeking, birthDate, city, occupation } = PROFILE_RULES;

export const ANSWER_RULES = {
  name,
  email,
  phone,
  gender,
  seeking,
  birthDate,
  city,
  occupation,
  bio: text(LONGEST_INTRODUCTION),
} satisfies FieldRules;

export type Answers = Pick<Profile, keyof typeof ANSWER_RULES>;

/** The boxes on the form, in the words that the applicant agrees to. */
export const CONSENT_WORDS = {
  matchmaking: 'I agree that the agency keeps these details and uses them to find matches for me.',
  sharing:
    'I agree that my first name, age, photos and what I wrote about myself are shown to people chosen for me.',
} as const;

export const ASKED_PURPOSES = Object.keys(CONSENT_WORDS) as (keyof typeof CONSENT_WORDS)[];

const box = orUnknown(trueOrFalse, false);

export const CONSENT_RULES: FieldRules = { matchmaking: box, sharing: box };

/** The sender makes the id, so that sending twice applies once. */
export type JoinRequest = { id: Id } & Answers & Record<keyof typeof CONSENT_WORDS, boolean>;

export type JoinForm = { open: false } | { open: true; agency: string; notice: string };

/** Someone who asked to join, and waits for staff to accept or reject them. */
export interface Application {
  id: Id;
  created: Instant;
  /** Never in the log, so a row that came by an event lacks them until it is fetched. */
  answers?: Answers & { consent: Consent[] };
}

/** What an application adds to someone already in the pool: it fills gaps and overwrites nothing. */
export function additionsTo(
  profile: Profile,
  { consent, ...answers }: Required<Application>['answers'],
): Partial<Profile> {
  const fields = Object.keys(answers) as (keyof Answers)[];
  const gaps = fields.filter((field) => profile[field].length === 0);
  return {
    ...Object.fromEntries(gaps.map((field) => [field, answers[field]])),
    consent: [...profile.consent, ...consent],
  };
}
