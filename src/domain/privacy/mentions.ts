// Finds a person in free text by what is surely them: a full name, an email address or a phone number.
import type { Profile } from '@/domain/profile';
import { nameFinder } from './nameMentions';
import { phoneFinder } from './phoneMentions';
import { covers, type Span, spansOf } from './spans';

export type Identity = Partial<Pick<Profile, 'ref' | 'name' | 'email' | 'phone' | 'gender' | 'birthDate'>>;

const PART = '[\\w\\u00c0-\\u052f]+';

/** A whole address, so that ann@example.com is not found in jo.ann@example.com. */
const EMAIL = new RegExp(`${PART}(?:[.+'%&=-]${PART})*@${PART}(?:(?:\\.|-+)${PART})+`, 'g');

export const emailsIn = (text: string): string[] => text.toLowerCase().match(EMAIL) ?? [];

export const spellingsOf = (people: readonly Identity[], field: keyof Identity): string[] =>
  [...new Set(people.map((person) => person[field] ?? ''))].filter(Boolean);

function finderOf(people: readonly Identity[]): (text: string) => Span[] {
  const nameSpans = nameFinder(spellingsOf(people, 'name'));
  const emails = new Set(spellingsOf(people, 'email').flatMap(emailsIn));
  const phoneSpans = phoneFinder(spellingsOf(people, 'phone'));
  return (text) => {
    const addresses = text.includes('@') ? spansOf(text, EMAIL) : [];
    const outsideAddresses = (span: Span): boolean => !addresses.some((address) => covers(address, span));
    return [
      ...addresses.filter((span) => emails.has(text.slice(...span).toLowerCase())),
      ...[...nameSpans(text), ...phoneSpans(text)].filter(outsideAddresses),
    ];
  };
}

/**
 * Replaces the mentions of `people` in every text within a JSON value. One that is also, or is part of,
 * a mention of someone in `spared` stays: "Maria Garcia" in "Maria Garcia Lopez".
 */
export function redactor(
  people: readonly Identity[],
  spared: readonly Identity[],
  replacement: string,
): (value: unknown) => unknown {
  const [find, findSpared] = [finderOf(people), finderOf(spared)];
  function inText(text: string): string {
    const found = find(text).sort((a, b) => a[0] - b[0] || b[1] - a[1]);
    const kept = found.length > 0 ? findSpared(text) : [];
    let [result, done] = ['', 0];
    for (const [start, end] of found.filter((span) => !kept.some((other) => covers(other, span)))) {
      if (start >= done) result += text.slice(done, start) + replacement;
      done = Math.max(done, end);
    }
    return result + text.slice(done);
  }
  const redact = (value: unknown): unknown => {
    if (typeof value === 'string') return inText(value);
    if (Array.isArray(value)) return value.map(redact);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, redact(part)]));
  };
  return redact;
}
