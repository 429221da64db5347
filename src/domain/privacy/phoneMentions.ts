// Finds a phone number however it is grouped, and with or without its country code.
import { type Span, spansOf } from './spans';

export const SHORTEST_PHONE = 7;

/** What people put between the digits. */
export const PHONE_GAPS = ' ()./-\u00a0\u202f\u2011\u2013';

const LONGEST_COUNTRY_CODE = 3;
const MOST_GROUPS = 9;

const RUN = new RegExp(`\\(?\\+?\\d[\\d${PHONE_GAPS.replace('-', '\\-')}]*`, 'g');
const GROUP = /\(?\+\d+|\(\d+\)|\d+/g;
const NOT_SIGNIFICANT = /\(0\)|\D/g;
const NOT_DIGITS = /\D/g;
const LEADING_ZEROS = /^0+/;
const HAS_COUNTRY_CODE = /^\(?(\+|00)/;
const UNGROUPED = /^[1-9]\d+$/;

export const significantDigits = (phone: string): string =>
  phone.replace(NOT_SIGNIFICANT, '').replace(LEADING_ZEROS, '');

export function isSamePhone(one: string, other: string): boolean {
  const [a, b] = [significantDigits(one), significantDigits(other)];
  if (a.length < b.length) return isSamePhone(other, one);
  if (b.length < SHORTEST_PHONE || !a.endsWith(b)) return false;
  if (a === b) return true;
  const addsCountryCode = HAS_COUNTRY_CODE.test(one) || UNGROUPED.test(one);
  return addsCountryCode && !HAS_COUNTRY_CODE.test(other) && a.length - b.length <= LONGEST_COUNTRY_CODE;
}

function stretchesOf(digits: string): string[] {
  const stretches: string[] = [];
  for (let end = SHORTEST_PHONE; end <= digits.length; end += 1)
    stretches.push(digits.slice(end - SHORTEST_PHONE, end));
  return stretches;
}

/** Every stretch of digits in the text that could be the end of a phone number. */
export const phoneEndingsIn = (text: string): string[] => [
  ...new Set([...new Set(text.match(RUN))].flatMap((run) => stretchesOf(run.replace(NOT_DIGITS, '')))),
];

/** A run of digits may hold more than the number, such as a time after it, so each stretch of groups is tried. */
export function phoneFinder(phones: readonly string[]): (text: string) => Span[] {
  const byEnding = new Map<string, string[]>();
  for (const phone of phones) {
    const ending = significantDigits(phone).slice(-SHORTEST_PHONE);
    byEnding.set(ending, [...(byEnding.get(ending) ?? []), phone]);
  }
  function inRun(run: string, from: number): Span[] {
    const likely = stretchesOf(run.replace(NOT_SIGNIFICANT, '')).flatMap((one) => byEnding.get(one) ?? []);
    if (likely.length === 0) return [];
    const groups = spansOf(run, GROUP);
    return groups.flatMap(([start], first) => {
      // What follows another country's code is another number.
      if (first === 1 && run.includes('+')) return [];
      return groups
        .slice(first, first + MOST_GROUPS)
        .filter(([, end]) => likely.some((phone) => isSamePhone(run.slice(start, end), phone)))
        .map(([, end]): Span => [from + start, from + end]);
    });
  }
  return (text) =>
    phones.length > 0 ? spansOf(text, RUN).flatMap(([from, to]) => inRun(text.slice(from, to), from)) : [];
}
