// Whether a record that no id ties to a person is theirs. `versions` are all that their profile ever held.
import { wholeNumberIn } from '@/domain/imports/cells/refs';
import { type Identity, spellingsOf } from './mentions';
import { fullNameIn, keyOf, wordsOf } from './nameMentions';
import { isSamePhone } from './phoneMentions';

const isWithin = (part: string, whole: string): boolean =>
  wordsOf(part).every((word) => wordsOf(whole).map(keyOf).includes(keyOf(word)));

const isEqual = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** An import is often undone because it split a name, or mixed up day and month. */
const AGREES: Record<keyof Identity, (a: string, b: string) => boolean> = {
  ref: (a, b) => (wholeNumberIn(a) ?? a) === (wholeNumberIn(b) ?? b),
  email: isEqual,
  phone: isSamePhone,
  name: (a, b) => isWithin(a, b) || isWithin(b, a),
  gender: isEqual,
  birthDate: (a, b) => a.slice(0, 4) === b.slice(0, 4),
};

/** Undefined when either side does not know. */
function agreeOn(
  field: keyof Identity,
  record: Identity,
  versions: readonly Identity[],
): boolean | undefined {
  const [value, known] = [record[field], spellingsOf(versions, field)];
  return value && known.length > 0 ? known.some((one) => AGREES[field](value, one)) : undefined;
}

/** For a deleted profile. A shared contact is not enough when something else says that they are two. */
export function isCopyOf(record: Identity, versions: readonly Identity[]): boolean {
  const agree = (field: keyof Identity): boolean | undefined => agreeOn(field, record, versions);
  if (agree('ref') && agree('name') !== false) return true;
  if ([agree('name'), agree('gender'), agree('birthDate')].includes(false)) return false;
  if (agree('email') || agree('phone')) return true;
  const { name = '', ref, email, phone, birthDate } = record;
  const hasSameName = spellingsOf(versions, 'name').some((one) => isWithin(name, one) && isWithin(one, name));
  if (!fullNameIn(name) || !hasSameName) return false;
  return (
    spellingsOf(versions, 'birthDate').includes(birthDate ?? '') || !(ref || email || phone || birthDate)
  );
}

/** For an application that gives their email: a partner or a parent may use the same one. */
export function isSomeoneElse(record: Identity, versions: readonly Identity[]): boolean {
  const differs = (field: keyof Identity): boolean => agreeOn(field, record, versions) === false;
  return differs('name') && (differs('gender') || differs('birthDate'));
}
