// Finds a phone number however it is grouped, and with or without its country code.

export const SHORTEST_PHONE = 7;

export type Span = readonly [start: number, end: number];

/** What people put between the digits. */
export const PHONE_GAPS = ' ()./-\u00a0\u202f\u2011\u2013';

const LONGEST_COUNTRY_CODE = 3;
const MOST_GROUPS = 9;

const RUN = new RegExp(`\\(?\\+?\\d[\\d${PHONE_GAPS.replace('-', '\\-')}]*`, 'g');
const GROUP = /\(?\+\d+|\(\d+\)|\d+/g;
const NOT_SIGNIFICANT = /\(0\)|\D/g;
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

export const spansOf = (text: string, pattern: RegExp, offset = 0): Span[] =>
  Array.from(text.matchAll(pattern), ({ 0: found, index }) => [
    offset + index,
    offset + index + found.length,
  ]);

/** A run of digits may hold more than the number, such as a time after it, so each stretch of groups is tried. */
export function phoneSpans(text: string, phones: readonly string[]): Span[] {
  return spansOf(text, RUN).flatMap(([from, to]) => {
    const run = text.slice(from, to);
    const digits = run.replace(NOT_SIGNIFICANT, '');
    const likely = phones.filter((phone) => digits.includes(significantDigits(phone).slice(-SHORTEST_PHONE)));
    if (likely.length === 0) return [];
    const groups = spansOf(run, GROUP, from);
    return groups.flatMap(([start], first) => {
      // What follows another country's code is another number.
      if (first === 1 && run.includes('+')) return [];
      return groups
        .slice(first, first + MOST_GROUPS)
        .map(([, end]): Span => [start, end])
        .filter((span) => likely.some((phone) => isSamePhone(text.slice(...span), phone)));
    });
  });
}
