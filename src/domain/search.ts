import type { Customer } from './customer';
import type { Feedback } from './feedback';
import type { Note } from './note';
import type { Profile } from './profile';
import { fold, isPlainAscii } from './text';

export const SEARCH_LIMITS = { characters: 200, hits: 100, usualHits: 20 } as const;

/** A profile, with what a matchmaker needs when that person is on the phone. */
export type SearchHit = Profile & {
  lastNote: Note | null;
  lastFeedback: Feedback | null;
  customer: Customer | null;
};

/** A stored profile that may be the one being typed, and what the two share. */
export interface Lookalike {
  profile: Profile;
  shares: ('name' | 'email' | 'phone' | 'birthDate')[];
}

/** Thai, Lao, kana, Han and Hangul put no spaces within a name, so each character counts as a word. */
const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]|[\ud840-\ud8bf][\udc00-\udfff]/g;

/** Hebrew and Arabic vowel marks, which most writers leave out. */
const VOWEL_MARKS = /[\u05b0-\u05bd\u05c1\u05c2\u064b-\u065f]/g;

/** The one spelling in which text is both indexed and looked for. */
export function searchable(text: string): string {
  const folded = fold(text);
  return isPlainAscii(folded) ? folded : folded.replace(VOWEL_MARKS, '').replace(UNSPACED, ' $& ');
}

const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };
const RESPELLED = /[äöüøå'’]/g;

/** Müller is also typed Mueller, and O'Brien also OBrien. */
function spellingsOf(name: string): string {
  const lower = name.toLowerCase();
  const other = lower.replace(RESPELLED, (letter) => UMLAUTS[letter] ?? '');
  return searchable(other === lower ? lower : `${lower} ${other}`);
}

/** Enough to tell numbers apart, and few enough to leave out a country code or a trunk zero. */
const TAIL_DIGITS = 8;
const NOT_DIGITS = /\D/g;

/** A number's last digits, backwards: an index finds beginnings, and a caller is known by the end. */
export const phoneTail = (phone: string): string =>
  phone.replace(NOT_DIGITS, '').slice(-TAIL_DIGITS).split('').reverse().join('');

/** What the index holds for a profile, in the order of its columns. */
export function searchWordsOf(profile: Profile): [name: string, details: string, phone: string] {
  const { name, email, phone, ref, city, occupation, tags, custom } = profile;
  const details = [email, ref, city, occupation].concat(tags, Object.values(custom));
  return [spellingsOf(name), searchable(details.join(' ')), phoneTail(phone)];
}
