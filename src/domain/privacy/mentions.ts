// Finds a person in free text by what is surely them: a full name, an email address or a phone number.
import type { Profile } from '@/domain/profile';

export type Identity = Partial<Pick<Profile, 'ref' | 'name' | 'email' | 'phone'>>;

export const SHORTEST_PHONE = 7;

/** One word is a first name, which others share, and may be "May" or "Will". A Chinese name has no gaps. */
const isFullName = (name: string): boolean => /\S\s+\S|[\u3040-\ud7af]{2}/.test(name);

export const phrasesOf = ({ name = '', email = '', phone = '' }: Identity): string[] =>
  [isFullName(name) ? name : '', email, phone.length >= SHORTEST_PHONE ? phone : ''].filter(Boolean);

/** The server's engine has no `\p{L}`. Scripts without gaps between words are left out on purpose. */
const LETTER = /[0-9a-z\u00c0-\u052f]/i;

const patternOf = (phrase: string): string =>
  phrase.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s+');

/** Replaces the phrases, in any letter case, in every text within a JSON value. "Jon Berg" spares "Jon Berger". */
export function redactor(phrases: readonly string[], replacement: string): (value: unknown) => unknown {
  if (phrases.length === 0) return (value) => value;
  const longestFirst = [...phrases].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(patternOf).join('|'), 'gi');
  const inText = (text: string): string =>
    text.replace(pattern, (found: string, start: number) =>
      LETTER.test(text.charAt(start - 1) + text.charAt(start + found.length)) ? found : replacement,
    );
  const redact = (value: unknown): unknown => {
    if (typeof value === 'string') return inText(value);
    if (Array.isArray(value)) return value.map(redact);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, redact(part)]));
  };
  return redact;
}
