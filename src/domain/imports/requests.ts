// What the wizard and the command say to the server.
import * as v from 'valibot';
import type { Customer } from '@/domain/customer';
import type { CustomField } from '@/domain/customField';
import type { Id } from '@/domain/ids';
import type { Match } from '@/domain/match';
import { LONGEST_NOTE, NOTE_RULES } from '@/domain/note';
import { MOST_CREDITS } from '@/domain/package';
import type { Contacts, ErasedPeople } from '@/domain/privacy/requests';
import type { Unmerged } from '@/domain/privacy/unmerged';
import type { Gender, Preference, Profile } from '@/domain/profile';
import type { CalendarDate } from '@/domain/time';
import type { Units } from '@/domain/units';
import { contractDate, CUSTOMER_RULES, MATCH_RULES } from '@/domain/validation/deskRules';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import {
  type FieldRules,
  id,
  instant,
  listOfValues,
  type Now,
  numberBetween,
  type Problems,
  text,
} from '@/domain/validation/rules';
import { pastTimeProblem } from '@/domain/validation/swipeRules';
import type { Values } from '@/domain/values';
import type { Import } from './record';
import type { ImportKind } from './table';

/** What an import asks the server, by name: the request and its reply. */
export interface ImportCalls {
  setting: [{ layout: Id }, ServerSetting];
  people: [{ after: Id }, PeoplePage];
  erased: [{ people: Contacts[] }, ErasedPeople];
  rows: [RowsRequest, { outcomes: Outcome[] }];
  photo: [PhotoRequest, Outcome];
  finish: [FinishRequest, object];
  undo: [UndoCursor & { id: Id }, UndoReply];
}

/** Makes one of those calls. It rejects with a `Failure`. */
export type Send = <Name extends keyof ImportCalls>(
  name: Name,
  request: ImportCalls[Name][0],
) => Promise<ImportCalls[Name][1]>;

export interface PeoplePage {
  people: [
    id: Id,
    ref: string,
    email: string,
    phone: string,
    name: string,
    gender: Gender | '',
    birthDate: CalendarDate,
    birthYear: number,
    locatedIn: string | null,
  ][];
  /** On the first page. */
  unmerged: Unmerged[];
  more: boolean;
}

export interface ServerSetting {
  now: Now;
  timeZone: string;
  phoneRegion: string;
  units?: Units;
  questions?: CustomField[];
  matchmakers: { id: Id; name: string }[];
  /** Whether anyone was ever erased, so that even a row about a new person may be refused. */
  hasErasures: boolean;
  /** The corrections made when a file of this layout was last imported. */
  targets: Record<string, string> | null;
}

export interface RowsRequest {
  kind: ImportKind;
  rows: Values[];
  includeErased?: boolean;
  /** Without it nothing is written, and the reply says what would be. */
  into?: Pick<Import, 'id' | 'fileName' | 'layout' | 'targets'>;
}

export interface ImportedPhoto {
  profile: Id;
  name: string;
}

/** Photos are previewed as rows, and stored one a request. */
export interface PhotoRequest extends Required<Pick<RowsRequest, 'into'>> {
  photo: ImportedPhoto;
  file: Blob;
}

export interface Outcome {
  result: 'created' | 'updated' | 'unchanged' | 'refused';
  /** Of an update. */
  fields?: string[];
  /** Why the row was refused, or a warning about one that was not. */
  remark?: string;
}

export type FinishRequest = Pick<Import, 'id' | 'status' | 'added' | 'changed' | 'skipped'>;

/** Where an undo stands: at which of its steps, and after which event. */
export interface UndoCursor {
  step: number;
  after: number;
  /** Whether the import was undone before, in part. */
  isRepeat?: boolean;
  hasKept?: boolean;
}

export interface UndoReply {
  /** The events of the import that an undo has to look at, and how many this request did. */
  total: number;
  undone: number;
  /** Records that stay, wholly or in part, because someone has worked on them since. */
  kept: Id[][];
  next?: UndoCursor;
}

/** A profile's fields, and what a row adds to those that the person has already. */
export type ImportedPerson = Partial<Profile> & { givenName?: string; asks?: Preference[]; notes?: string[] };

const MOST_NOTES_IN_A_ROW = 100;

export const PERSON_RULES: FieldRules = {
  ...PROFILE_RULES,
  givenName: PROFILE_RULES.cardName,
  asks: PROFILE_RULES.preferences,
  notes: listOfValues(text(LONGEST_NOTE), MOST_NOTES_IN_A_ROW),
};

export const PAST_NOTE_RULES: FieldRules = { ...NOTE_RULES, at: instant, author: id };

export const PHOTO_RULES: FieldRules = {
  profile: id,
  name: v.pipe(text(30), v.regex(/^photo_[\da-f]{16}\.(?:jpg|png)$/, 'Must be named after its content.')),
};

export type ImportedContract = Partial<Omit<Customer, 'id' | 'created' | 'profile'>>;

const credits = v.pipe(numberBetween(0, MOST_CREDITS), v.integer('Must be a whole number.'));

export const CONTRACT_RULES: FieldRules = {
  ...CUSTOMER_RULES,
  packageName: text(80),
  granted: credits,
  used: credits,
  returned: credits,
  owed: credits,
  lastIntroduction: contractDate,
  holdUntil: contractDate,
};

export const PAST_MATCH_RULES: FieldRules = { ...MATCH_RULES, profileA: id, profileB: id, at: instant };

export function pastMatchProblems(match: Partial<Match>, now: Now): Problems {
  if (!match.profileA || !match.profileB) return { profileA: 'A match needs two people.' };
  if (match.profileA === match.profileB) return { profileB: 'Nobody can match with themself.' };
  for (const field of ['at', 'introducedAt', 'metAt'] as const) {
    const problem = pastTimeProblem(match[field], now);
    if (problem) return { [field]: problem };
  }
  const isEarly = match.metAt && match.introducedAt && match.metAt < match.introducedAt;
  return isEarly ? { metAt: 'Must not be before the introduction.' } : {};
}
