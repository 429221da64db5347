// What someone asks of a partner, as people write it: "35-45", "40+", "within 50 miles", "non-smoker only".
import { CHILDREN, type Preference, SMOKING, WANTS_CHILDREN } from '@/domain/profile';
import { KM_PER_MILE } from '@/domain/units';
import { readWords } from './lists';
import { choices, readChildren, type Reader, readSmoking, readWantsChildren } from './words';

export const DISTANCE_UNITS = ['km', 'miles'] as const;

export type DistanceUnit = (typeof DISTANCE_UNITS)[number];

export type Range = { min?: number; max?: number };

export const distanceUnitNamedIn = (text: string): DistanceUnit | undefined =>
  /(?<![a-z])(?:mi|miles?|meilen|millas)(?![a-z])/i.test(text)
    ? 'miles'
    : /(?<![a-z])(?:kms?|kil[oó]m)/i.test(text)
      ? 'km'
      : undefined;

export function readDistanceKm(text: string, unit: DistanceUnit): number | undefined {
  const [, digits] =
    /^(\d+(?:[.,]\d\d?)?) *(?:kms?|kilomet[a-z]+|mi|miles?|meilen|millas)?\.?$/.exec(text) ?? [];
  const perUnit = (distanceUnitNamedIn(text) ?? unit) === 'miles' ? KM_PER_MILE : 1;
  return digits ? Math.round(Number(digits.replace(',', '.')) * perUnit) : undefined;
}

function readYears(text: string): number | undefined {
  const [, years] = /^(\d\d?)(?: *(?:years?(?: old)?|yrs?|y\/?o|jahren?|j|ans|anos)\.?)?$/.exec(text) ?? [];
  return Number(years) >= 18 ? Number(years) : undefined;
}

const AT_LEAST =
  /^(?:>=?|≥|over|above|from|at least|min(?:imum)?\.?|older than|taller than|ab|uber|mindestens|plus de|a partir de|au moins|desde|mas de) *(.+)$|^(.+?) *(?:\+|plus|(?:and|or|&) (?:up|over|above|older|more|taller)|aufwarts|und alter|et plus|o mas)(?: *(?:cm|years|jahre|ans))?$/;
const AT_MOST =
  /^(?:<=?|≤|under|below|up to|within|at most|no more than|max(?:imum)?\.?|younger than|shorter than|bis(?: zu)?|unter|hochstens|moins de|jusqu['’]a|hasta|menos de) *(.+)$|^(.+?) *(?:(?:and|or|&) (?:under|below|younger|less|shorter)|max\.?|radius|umkreis|et moins|o menos)$/;
const OPENER = /^(?:between|from|ages?d?|von|zwischen|entre|de) +/;
const JOINER = / *(?:[-–—]|\.\.+|(?<![a-z])(?:to|and|bis|und|et|a|y)(?![a-z])) */g;
const DECADE = /^([2-9]0)['’]?s$/;

/** `alone` is the end that a single value stands for, where the column says so. */
export function readRange(text: string, read: Reader<number>, alone?: keyof Range): Range | undefined {
  const single = read(text);
  if (single !== undefined) return alone && { [alone]: single };
  for (const [end, pattern] of [
    ['min', AT_LEAST],
    ['max', AT_MOST],
  ] as const) {
    const [, before, after] = pattern.exec(text) ?? [];
    const value = read(before ?? after ?? '');
    if (value !== undefined) return { [end]: value };
  }
  const span = text.replace(OPENER, '');
  // A dash also stands within a height, as in 5-6 to 6-2, so each joiner is tried.
  for (const { index, 0: joiner } of span.matchAll(JOINER)) {
    const [from, to] = [span.slice(0, index), span.slice(index + joiner.length)];
    const [min, max] = [read(from), read(to)];
    if (min !== undefined && max !== undefined && min <= max) return { min, max };
  }
  return undefined;
}

/** Also "40s" and "30s to 40s". */
export function readAgeRange(text: string, alone?: keyof Range): Range | undefined {
  const decades = text.split(JOINER).map((part) => Number(DECADE.exec(part)?.[1]));
  if (decades.every(Boolean)) return { min: Math.min(...decades), max: Math.max(...decades) + 9 };
  return readRange(text, readYears, alone);
}

const MUST =
  /\b(?:(?:is )?a must|must(?: be| have)?|deal ?-?breaker|only|strictly|essential|nur|muss|unbedingt|uniquement|seulement|imp[eé]ratif|s[oó]lo|imprescindible)\b/gi;
const WISH =
  /\b(?:ideally|preferably|preferred|prefers?|bevorzugt|möglichst|de préférence|preferiblemente)\b/gi;

/** As a new preference on the profile form. */
const USUAL_WEIGHT = 2;

/** A wish, unless the cell or its header calls it a must. `rest` is the cell without those words. */
export function weighed(text: string, title: string): { weight: Preference['weight']; rest: string } {
  const isMust = text.search(WISH) < 0 && `${text} ${title}`.search(MUST) >= 0;
  const rest = text.replace(MUST, '').replace(WISH, '');
  return {
    weight: isMust ? 'must' : USUAL_WEIGHT,
    rest: rest.replace(/\( *\)/g, '').replace(/^[\s,:;–-]+|[\s,:;!–-]+$/g, ''),
  };
}

export const meansAnything = choices({
  yes: 'any, anything, anyone, anywhere, any age, any height, either, all, open, flexible, no preference, no limit, unlimited, doesnt matter, does not matter, dont mind, dont care, not important, egal, beliebig, peu importe, indifferent, indiferente, me da igual',
});

const readTolerance = choices({
  yes: 'ok, okay, fine, acceptable',
  no: 'no smokers, non smokers, no smoking, no kids, no children, not ok, absolutely not',
});

/** "Yes" accepts a smoker, and does not ask for one. So each answer also admits those before it. */
const admitting =
  (answers: readonly string[], read: Reader<string>): Reader<string[]> =>
  (text) => {
    // The cell said only "dealbreaker".
    if (!text) return answers.slice(0, 1);
    const words = (readTolerance(text) ?? read(text)) ? [text] : readWords(text);
    const places = words.map((word) => answers.indexOf(readTolerance(word) ?? read(word) ?? ''));
    if (places.length === 0 || places.includes(-1)) return undefined;
    const last = Math.max(...places);
    return last === answers.length - 1 ? [] : answers.slice(0, last + 1);
  };

/** The answers that fit; none where all do. */
export const readSmokingWish = admitting(SMOKING, readSmoking);
export const readChildrenWish = admitting(CHILDREN, readChildren);

export function readWantsChildrenWish(text: string): string[] | undefined {
  const answers = readWords(text).map(readWantsChildren);
  return text && answers.every(Boolean) ? WANTS_CHILDREN.filter((one) => answers.includes(one)) : undefined;
}
