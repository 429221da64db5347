import { answerProblem, answerTo, isUnlisted } from './customAnswers';
import type { CustomField } from './customField';
import type { Id } from './ids';
import { LONGEST_SOURCE } from './leads/lead';
import type { Consent, Profile } from './profile';
import { OWN_PREFIX } from './suggestions/ownChecks';
import type { CalendarDate, Instant } from './time';
import type { Units } from './units';
import { PROFILE_RULES } from './validation/profileRules';
import { type FieldRules, orUnknown, type Problems, text, trueOrFalse } from './validation/rules';

export const LONGEST_INTRODUCTION = 2000;
export const LONGEST_NOTICE = 4000;

/** What a guest may upload. The form scales a photo to well within this. */
export const JOIN_PHOTOS = { most: 4, bytes: 2 * 1024 * 1024, longestSide: 2048, mostWaiting: 1000 } as const;

const { name, cardName, email, phone, gender, seeking, birthDate, city, occupation } = PROFILE_RULES;
const { heightCm, smoking, children, wantsChildren, custom, preferences } = PROFILE_RULES;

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
  heightCm,
  smoking,
  children,
  wantsChildren,
  bio: text(LONGEST_INTRODUCTION),
  custom,
  preferences,
} satisfies FieldRules;

/** For the agency, and no part of the profile. */
export const COVER_RULES = { message: text(LONGEST_INTRODUCTION), source: text(LONGEST_SOURCE) };

export type Cover = Record<keyof typeof COVER_RULES, string>;

export type Answers = Pick<Profile, keyof typeof ANSWER_RULES>;

/** The boxes on the form, in the words that the applicant agrees to. */
export const CONSENT_WORDS = {
  matchmaking: 'I agree that the agency keeps these details and uses them to find matches for me.',
  sharing:
    'I agree that my first name, age, photos, a few of my answers and a short description by my matchmaker are shown to people chosen for me.',
} as const;

export const ASKED_PURPOSES = Object.keys(CONSENT_WORDS) as (keyof typeof CONSENT_WORDS)[];

const box = orUnknown(trueOrFalse, false);

export const CONSENT_RULES: FieldRules = { matchmaking: box, sharing: box };

/** The sender makes the id, so that sending twice applies once. */
export type JoinRequest = { id: Id } & Answers & Cover & Record<keyof typeof CONSENT_WORDS, boolean>;

/** As much of a question as an applicant is told. */
export type JoinQuestion = Pick<CustomField, 'name' | 'type' | 'options' | 'prompt' | 'section' | 'required'>;

export interface OpenForm {
  open: true;
  agency: string;
  notice: string;
  dateFormat: string;
  units: Units;
  questions: JoinQuestion[];
}

export type JoinForm = { open: false } | OpenForm;

function guestAnswerProblem(question: JoinQuestion, answer: string): string | undefined {
  if (!answer.trim()) return question.required ? 'Please answer this.' : undefined;
  if (answer.length > LONGEST_INTRODUCTION) return `Must be at most ${LONGEST_INTRODUCTION} characters.`;
  return isUnlisted(question, answer) ? 'Choose from the list.' : answerProblem(question, answer);
}

/** By `custom.NAME`. A client answers only what is asked, and chooses only what is offered. */
export function guestAnswerProblems(asked: readonly JoinQuestion[], answers: Profile['custom']): Problems {
  const problems: Problems = {};
  for (const question of asked) {
    const problem = guestAnswerProblem(question, answerTo(answers, question.name));
    if (problem) problems[OWN_PREFIX + question.name] = problem;
  }
  const isAsked = (given: string): boolean => asked.some((question) => question.name === given);
  return Object.keys(answers).every(isAsked)
    ? problems
    : { ...problems, custom: 'Our questions have changed. Please reload this page: what you wrote is kept.' };
}

/** Someone who asked to join, and waits for staff to accept or reject them. */
export interface Application {
  id: Id;
  created: Instant;
  /** Never in the log, so a row that came by an event lacks them until it is fetched. */
  answers?: Applied;
  photos?: string[];
  /** Home leaves it out before this day. */
  snoozedUntil?: CalendarDate;
}

/** An application from before something was asked lacks its answer. */
export type Applied = Pick<Answers, 'name' | 'email' | 'birthDate'> &
  Partial<Answers & Cover> & { consent: Consent[] };

export const CONSENT_SOURCE = 'Join form';
