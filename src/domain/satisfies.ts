// What a row alone says about a condition. `server/lists/comparisonSql.ts` is its twin in SQL.
import type { AnyRow } from './collections';
import { consentTo } from './consent';
import { answerTo, choicesIn, type CustomAnswers, dateIn, numberIn } from './customAnswers';
import { isSomewhere } from './places';
import type { Consent, Profile } from './profile';
import type { Comparison, Condition, Subject, Value } from './query';
import { directionOf, EARTH_RADIUS_KM } from './suggestions/checks';

type Place = Profile['location'];
type Actual = Value | string[] | Place | null;

const READERS = { number: numberIn, date: dateIn, choices: choicesIn };

/** Undefined when the row does not hold the field, and null for an answer that is missing or of another type. */
function actualOf(row: AnyRow, { field, key, as }: Subject): Actual | undefined {
  const stored = row[field];
  if (stored === undefined || key === undefined) return stored as Actual | undefined;
  if (field === 'consent') {
    const given = consentTo({ consent: (stored ?? []) as Consent[] }, key as Consent['purpose']);
    return given === undefined ? null : given ? 'given' : 'withdrawn';
  }
  const answer = answerTo((stored ?? {}) as CustomAnswers, key);
  return (as ? READERS[as](answer) : answer || null) ?? null;
}

function isUnknown(actual: Actual, { key }: Subject): boolean {
  if (actual === null) return true;
  if (Array.isArray(actual)) return actual.length === 0;
  // A field's 0 is unknown, and an answer's 0 is an answer.
  return typeof actual === 'object' ? !isSomewhere(actual) : key === undefined && !actual;
}

function isWithin(place: Place, km: number, centre: Place): boolean {
  const [a, b] = [directionOf(place), directionOf(centre)];
  return Boolean(a && b && a[0] * b[0] + a[1] * b[1] + a[2] * b[2] >= Math.cos(km / EARTH_RADIUS_KM));
}

/** As SQLite compares them: only A to Z have a case. */
const lowerAscii = (text: string): string => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

function compare(actual: Actual, comparison: Comparison): boolean | undefined {
  if (comparison.op === 'unknown') return isUnknown(actual, comparison);
  if (actual === null) return false;
  const single = actual as Value;
  switch (comparison.op) {
    case '=':
      return single === comparison.value;
    case '!=':
      return single !== comparison.value;
    case '<':
      return single < comparison.value;
    case '<=':
      return single <= comparison.value;
    case '>':
      return single > comparison.value;
    case '>=':
      return single >= comparison.value;
    case 'in':
      return comparison.value.includes(single);
    case 'has':
      return (Array.isArray(actual) ? actual : [String(single)])
        .map(lowerAscii)
        .includes(lowerAscii(comparison.value));
    case 'contains':
      return String(single).toLowerCase().includes(comparison.value.toLowerCase());
    case 'within':
      return isWithin(actual as Place, comparison.value, comparison.of);
    case 'finds':
      return undefined;
  }
}

/** Undefined where it takes the server to decide. */
function verdictOn(row: AnyRow, condition: Condition): boolean | undefined {
  if ('anyOf' in condition) {
    const verdicts = condition.anyOf.map((option) => verdictOn(row, option));
    return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
  }
  if ('not' in condition) {
    const verdict = verdictOn(row, condition.not);
    return verdict === undefined ? undefined : !verdict;
  }
  const actual = actualOf(row, condition);
  return actual === undefined ? undefined : compare(actual, condition);
}

/** True only when the row alone proves the condition. */
export const satisfies = (row: AnyRow, condition: Condition): boolean => verdictOn(row, condition) === true;
