import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { sameValue } from '@/domain/values';

/** One of two profiles as it was before they were merged. */
export interface Unmerged {
  survivor: Id;
  was: Partial<Profile> & { id: Id };
}

const withoutOld = <Fields extends object>(fields: Fields, olds: readonly (Fields | undefined)[]): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => !olds.some((old) => sameValue(old?.[name as keyof Fields], value)),
    ),
  ) as Fields;

/** A merge has settled what either profile held, so sending that again does not undo its choices. */
export function newSinceMerges<Person extends Partial<Profile>>(
  person: Person,
  olds: readonly Person[],
): Person {
  if (olds.length === 0) return person;
  const news = withoutOld(person, olds);
  const oldAnswers = olds.map(({ custom }) => custom);
  return news.custom ? { ...news, custom: withoutOld(news.custom, oldAnswers) } : news;
}
