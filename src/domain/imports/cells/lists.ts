import { GENDERS, type Gender } from '@/domain/profile';
import { readEveryone, readGender, spelling } from './words';

const JOINERS = /[;,|\n\t•·]|:::| \/ /;

/** A slash also occurs within words, so it joins only in a column that has no other joiner. */
export const hasJoiner = (text: string): boolean => JOINERS.test(text);

function jsonList(text: string): string[] | undefined {
  try {
    const items: unknown = JSON.parse(text);
    return Array.isArray(items) && items.every((item) => typeof item === 'string') ? items : undefined;
  } catch {
    return undefined;
  }
}

export function readList(text: string, slashJoins = false): string[] {
  const isBracketed = /^\[.*\]$/s.test(text);
  const exact = isBracketed && jsonList(text);
  if (exact) return exact;
  return (isBracketed ? text.slice(1, -1).replace(/['"]/g, '') : text)
    .split(slashJoins ? '/' : JOINERS)
    .flatMap((item) => item.trim() || []);
}

/** The spelling that `readList` reads back as the same items. */
export const writeList = (items: readonly string[]): string =>
  items.some((item) => hasJoiner(item) || /[/[]/.test(item)) ? JSON.stringify(items) : items.join('; ');

/** For lists of known words, in which no item can hold an "and" or a slash. */
export const readWords = (text: string): string[] =>
  readList(text)
    .flatMap((item) => item.split(/\s*[/&+]\s*| (?:and|or|und|oder|et|ou|y|o) /i))
    .filter(Boolean);

/** Spanish files write H and M for hombre and mujer. */
export type LetterM = 'man' | 'woman';

export const genderOf = (text: string, letterM: LetterM = 'man'): Gender | undefined =>
  spelling(text) === 'm' ? letterM : readGender(text);

const ONLY = /^(?:only|nur|solo|seulement) | (?:only|uniquement|seulement)$/i;

function gendersOf(word: string, letterM?: LetterM): (Gender | undefined)[] {
  const everyone = readEveryone(word);
  if (everyone) return everyone === 'both' ? ['woman', 'man'] : [...GENDERS];
  const gender = genderOf(word, letterM);
  return gender ? [gender] : word.split(' ').map((part) => genderOf(part, letterM));
}

export function readSeeking(text: string, letterM?: LetterM): Gender[] | undefined {
  const genders = readWords(text).flatMap((word) => gendersOf(word.replace(ONLY, ''), letterM));
  return genders.every((gender) => gender !== undefined) ? [...new Set(genders)] : undefined;
}
