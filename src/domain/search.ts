import type { Customer } from './customer';
import type { Feedback } from './feedback';
import type { Note } from './note';
import { withoutExtension } from './phone';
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

/** Arabic letters that writers use for each other, and the stroke that only stretches a word. */
const ARABIC_VARIANTS = /[أإآٱؤئىیةکـ]/g;
const PLAIN_ARABIC: Record<string, string> = {
  أ: 'ا',
  إ: 'ا',
  آ: 'ا',
  ٱ: 'ا',
  ؤ: 'و',
  ئ: 'ي',
  ى: 'ي',
  ی: 'ي',
  ة: 'ه',
  ک: 'ك',
};

/** The one spelling in which text is both indexed and looked for. */
export function searchable(text: string): string {
  const folded = fold(text);
  if (isPlainAscii(folded)) return folded;
  return folded
    .replace(VOWEL_MARKS, '')
    .replace(ARABIC_VARIANTS, (letter) => PLAIN_ARABIC[letter] ?? '')
    .replace(UNSPACED, ' $& ');
}

const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };
const RESPELLED = /[äöüøå'’]/g;
const HYPHENS = /[\u2010\u2011-]/g;

/** Müller is also typed Mueller, O'Brien also OBrien, and Anne-Marie also Annemarie. */
function spellingsOf(name: string): string {
  const lower = name.toLowerCase();
  const other = lower.replace(RESPELLED, (letter) => UMLAUTS[letter] ?? '');
  const joined = [lower, other].map((spelling) => spelling.replace(HYPHENS, ''));
  return searchable([...new Set([lower, other, ...joined])].join(' '));
}

/** Enough to tell numbers apart, and few enough to leave out a country code or a trunk zero. */
const TAIL_DIGITS = 8;
const NOT_DIGITS = /\D/g;

/** A number's last digits, backwards: an index finds beginnings, and a caller is known by the end. */
export const phoneTail = (phone: string): string =>
  phone.replace(NOT_DIGITS, '').slice(-TAIL_DIGITS).split('').reverse().join('');

/** What the index holds for a profile. `line` is the phone without its extension, if it has one. */
export function searchWordsOf(
  profile: Profile,
): [name: string, details: string, phone: string, line: string] {
  const { name, email, phone, ref, city, occupation, tags, custom } = profile;
  const details = [email, ref, city, occupation].concat(tags, Object.values(custom));
  const line = withoutExtension(phone);
  return [
    spellingsOf(name),
    searchable(details.join(' ')),
    phoneTail(phone),
    line === phone ? '' : phoneTail(line),
  ];
}
