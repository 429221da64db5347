import { overturnsNo } from './consent';
import type { Id } from './ids';
import type { Consent, Profile } from './profile';
import type { CalendarDate, Instant } from './time';
import { PROFILE_RULES } from './validation/profileRules';
import { type FieldRules, orUnknown, text, trueOrFalse } from './validation/rules';

export const LONGEST_INTRODUCTION = 2000;
export const LONGEST_NOTICE = 4000;

const { name, cardName, email, phone, gender, seeking, birthDate, city, occupation } = PROFILE_RULES;

export const ANSWER_RULES = {
  name,
  cardName,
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
    'I agree that my first name, age, photos and a short description by my matchmaker are shown to people chosen for me.',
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
  /** Home leaves it out before this day. */
  snoozedUntil?: CalendarDate;
}

export const CONSENT_SOURCE = 'Join form';

const LABELS: Record<keyof Answers, string> = {
  name: 'Name',
  cardName: 'First name',
  email: 'Email',
  phone: 'Phone',
  gender: 'Gender',
  seeking: 'Seeking',
  birthDate: 'Date of birth',
  city: 'City',
  occupation: 'Occupation',
  bio: 'About them',
};

/** An application from before a question was added lacks its answer. */
const asText = (answer: string | string[] = ''): string => [answer].flat().sort().join(', ');

/** The form's last word on sharing replaces its earlier one: the box was ticked then, and is not now. */
function untickedSince({ consent }: Profile, ticked: readonly Consent[]): Consent[] {
  const last = consent.filter(({ purpose }) => purpose === 'sharing').pop();
  const [first] = ticked;
  const isTicked = ticked.some(({ purpose }) => purpose === 'sharing');
  return first && !isTicked && last?.given && last.source === CONSENT_SOURCE
    ? [{ ...first, purpose: 'sharing', given: false }]
    : [];
}

/**
 * What an application adds to someone already in the pool. It fills gaps and overwrites nothing, least of all
 * a no, since anyone can type another's address. What differs goes into the note, which is empty otherwise.
 */
export function additionsTo(
  profile: Profile,
  { consent, ...answers }: Required<Application>['answers'],
): { values: Partial<Profile>; note: string } {
  const given = (Object.keys(LABELS) as (keyof Answers)[]).filter((field) => asText(answers[field]));
  const gaps = given.filter((field) => profile[field].length === 0);
  const overturning = consent.filter((entry) => overturnsNo(profile.consent, entry));
  const lines = [
    ...given
      .filter((field) => !gaps.includes(field) && asText(answers[field]) !== asText(profile[field]))
      .map((field) => `${LABELS[field]}: ${asText(answers[field])}`),
    ...overturning.map(
      ({ purpose }) => `Consent to ${purpose}: ticked. Their earlier no stands until you record it.`,
    ),
  ];
  return {
    values: {
      ...Object.fromEntries(gaps.map((field) => [field, answers[field]])),
      consent: [
        ...profile.consent,
        ...consent.filter((entry) => !overturning.includes(entry)),
        ...untickedSince(profile, consent),
      ],
    },
    note: lines.length > 0 ? ['Their application differs from this profile.', ...lines].join('\n') : '',
  };
}
