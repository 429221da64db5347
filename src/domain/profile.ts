import type { Availability } from './availability';
import type { Id } from './ids';
import { type CalendarDate, fullYearsBetween, type Instant, yearOf } from './time';

export const GENDERS = ['woman', 'man', 'nonbinary'] as const;
export const PROFILE_STATUSES = ['active', 'paused', 'suspended', 'archived'] as const;
export const SMOKING = ['no', 'sometimes', 'yes'] as const;
export const CHILDREN = ['no', 'yes'] as const;
export const WANTS_CHILDREN = ['no', 'maybe', 'yes'] as const;
export const CONSENT_PURPOSES = ['matchmaking', 'sharing', 'marketing'] as const;

export const RANGE_CRITERIA = ['age', 'heightCm', 'distanceKm'] as const;
export const CHOICE_CRITERIA = [
  'smoking',
  'children',
  'wantsChildren',
  'religion',
  'education',
  'languages',
  'interests',
] as const;
/** A must rules a candidate out; a wish of weight 1 to 3 only ranks them. */
export const WEIGHTS = ['must', 1, 2, 3] as const;

export const ADULT_AGE = 18;
export const MOST_PHOTOS = 12;

export type Gender = (typeof GENDERS)[number];

type Weighted = { weight: (typeof WEIGHTS)[number] };

/** On one of the agency's own questions. Its form says how an answer is read, so it outlasts a change of type. */
export type OwnPreference = Weighted & { criterion: `custom.${string}` } & (
    | { anyOf: string[] }
    | { contains: string[] }
    | { min?: number | CalendarDate; max?: number | CalendarDate }
  );

export type Preference = BuiltInPreference | OwnPreference;

export type BuiltInPreference = Weighted &
  (
    | { criterion: (typeof RANGE_CRITERIA)[number]; min?: number; max?: number }
    | { criterion: (typeof CHOICE_CRITERIA)[number]; anyOf: string[] }
  );

/** One decision by the person. The latest for a purpose holds; earlier ones stay as proof. */
export interface Consent {
  purpose: (typeof CONSENT_PURPOSES)[number];
  given: boolean;
  at: Instant;
  source: string;
  /** The time that it came with, if that lay in the future. By it, a repeat of the entry is known. */
  statedAt?: Instant;
}

/** Anyone in the pool. An empty text, an empty list and the number 0 all mean "unknown". */
export interface Profile {
  id: Id;
  created: Instant;
  ref: string;
  name: string;
  /** What other clients read in place of `name`. Show it through `cardNameOf`, which may guess an empty one. */
  cardName: string;
  email: string;
  phone: string;
  gender: Gender | '';
  seeking: Gender[];
  birthDate: CalendarDate;
  /** Approximate when there is no `birthDate`; otherwise the server copies it from there. */
  birthYear: number;
  city: string;
  location: { lat: number; lon: number };
  heightCm: number;
  occupation: string;
  education: string;
  interests: string[];
  languages: string[];
  smoking: (typeof SMOKING)[number] | '';
  children: (typeof CHILDREN)[number] | '';
  wantsChildren: (typeof WANTS_CHILDREN)[number] | '';
  religion: string;
  /** In the person's own words, for staff only. */
  bio: string;
  /** What staff have approved for the person's card. */
  summary: string;
  photos: string[];
  tags: string[];
  consent: Consent[];
  status: (typeof PROFILE_STATUSES)[number];
  /** The server derives it from the person's matches. */
  availability: Availability;
  preferences: Preference[];
  neverIntroduce: Id[];
  custom: Record<string, string>;
  /** The answers in free text that staff have approved for the card, word for word. Null for none. */
  cardAnswers?: Record<string, string> | null;
}

/** A profile needs one of these; the first that it has stands for it on screen. */
export const IDENTIFYING_FIELDS = ['name', 'email', 'phone', 'ref'] as const;

export const nameOf = (profile: Partial<Profile>): string =>
  IDENTIFYING_FIELDS.map((field) => profile[field]).find(Boolean) ?? '';

export interface Age {
  years: number;
  approximate: boolean;
}

export function ageOf(
  { birthDate, birthYear }: Partial<Pick<Profile, 'birthDate' | 'birthYear'>>,
  today: CalendarDate,
): Age | undefined {
  if (birthDate) return { years: fullYearsBetween(birthDate, today), approximate: false };
  return birthYear ? { years: yearOf(today) - birthYear, approximate: true } : undefined;
}
