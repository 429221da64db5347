import type { Id } from '@/domain/ids';
import { LONGEST_NOTE } from '@/domain/note';
import { keyOf, wordsOf } from '@/domain/privacy/nameMentions';
import { isSamePhone } from '@/domain/privacy/phoneMentions';
import type { Profile } from '@/domain/profile';
import type { CalendarDate } from '@/domain/time';
import { LEAD_RULES, TASK_RULES } from '@/domain/validation/deskRules';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { type FieldRules, optionalId, text } from '@/domain/validation/rules';

export type Enquirer = Pick<Profile, 'name' | 'phone' | 'email'>;

/** What is taken down during a first call. */
export interface Enquiry extends Enquirer {
  /** The person in the pool who is calling. */
  profile: Id;
  /** Staff have seen the similar profiles, and say that this is none of them. */
  someoneElse: boolean;
  source: string;
  matchmaker: Id;
  note: string;
  /** The title of a task. Empty for none. */
  nextStep: string;
  due: CalendarDate;
  time: string;
}

export const ENQUIRY_RULES = {
  name: PROFILE_RULES.name,
  phone: PROFILE_RULES.phone,
  email: PROFILE_RULES.email,
  profile: optionalId,
  source: LEAD_RULES.source,
  matchmaker: optionalId,
  // The server may add a line about contacts.
  note: text(LONGEST_NOTE / 2),
  nextStep: TASK_RULES.title,
  due: TASK_RULES.due,
  time: TASK_RULES.time,
} as FieldRules;

const nameKeys = (name: string): string[] => wordsOf(name).map(keyOf).sort();

const SAME_CONTACT = {
  phone: (a: string, b: string) => a === b || isSamePhone(a, b),
  email: (a: string, b: string) => a.toLowerCase() === b.toLowerCase(),
};

const contactsOfBoth = (a: Enquirer, b: Enquirer): ('phone' | 'email')[] =>
  (['phone', 'email'] as const).filter((field) => a[field] && b[field]);

export const differingContacts = (a: Enquirer, b: Enquirer): ('phone' | 'email')[] =>
  contactsOfBoth(a, b).filter((field) => !SAME_CONTACT[field](a[field], b[field]));

/** The one profile with the caller's full name and a contact of theirs, and no other contact. A family shares a phone. */
export function recognise<Known extends Enquirer>(
  caller: Enquirer,
  known: readonly Known[],
): Known | undefined {
  const name = nameKeys(caller.name);
  const same = known.filter(
    (one) =>
      name.length > 1 &&
      nameKeys(one.name).join() === name.join() &&
      contactsOfBoth(caller, one).length > 0 &&
      differingContacts(caller, one).length === 0,
  );
  return same.length === 1 ? same[0] : undefined;
}
