// What one filter asks, and how that is written as the value of a URL's parameter.
import type { Profile } from '@/domain/profile';

export type Criterion =
  /** An empty word stands for "unknown". */
  | { op: 'any' | 'all' | 'none'; words: string[] }
  /** Both ends are included, and one may be empty. */
  | { op: 'between'; from: string; to: string }
  | { op: 'last' | 'notLast'; days: number }
  | { op: 'within'; km: number; place: string; location: Profile['location'] }
  | { op: 'contains'; text: string }
  | { op: 'known' | 'unknown' };

export type Operator = Criterion['op'];

export const FILTER_LIMITS = { words: 25, wordLength: 200, text: 100, days: 9999, km: 20_000 } as const;

const WITH_OPERATOR = /^(any|all|none|last|notLast|within|contains|is):([^]*)$/;

/** What a user typed may name a person, so such a value stays out of URLs and saved views. */
export const isTyped = (value: string): boolean => value.startsWith('contains:');

const escaped = (word: string): string => word.replace(/[%|]/g, encodeURIComponent);
const unescaped = (word: string): string => word.replace(/%25|%7C/g, decodeURIComponent);

/** Empty while it asks nothing yet. */
export function writeCriterion(criterion: Criterion): string {
  switch (criterion.op) {
    case 'any':
    case 'all':
    case 'none': {
      const { op, words } = criterion;
      const [first = ''] = words;
      const standsAlone = op === 'any' && words.length === 1 && first && !WITH_OPERATOR.test(first);
      return standsAlone || words.length === 0 ? first : `${op}:${words.map(escaped).join('|')}`;
    }
    case 'between':
      return criterion.from || criterion.to ? `${criterion.from}..${criterion.to}` : '';
    case 'last':
    case 'notLast':
      return criterion.days ? `${criterion.op}:${criterion.days}` : '';
    case 'within': {
      const { km, location, place } = criterion;
      return km && place ? `within:${km},${location.lat},${location.lon},${place}` : '';
    }
    case 'contains':
      return criterion.text.trim() && `contains:${criterion.text}`;
    case 'known':
    case 'unknown':
      return `is:${criterion.op}`;
  }
}

function readRadius(written: string): Criterion | undefined {
  const parts = written.split(',');
  const [km = NaN, lat = NaN, lon = NaN] = parts.map(Number);
  const isRadius = km > 0 && km <= FILTER_LIMITS.km && Math.abs(lat) <= 90 && Math.abs(lon) <= 180;
  return isRadius ? { op: 'within', km, location: { lat, lon }, place: parts.slice(3).join(',') } : undefined;
}

/** A value without an operator is one word, or a range where `isRange`. Undefined for what makes no sense. */
export function readCriterion(value: string, isRange: boolean): Criterion | undefined {
  const [, op, rest = ''] = WITH_OPERATOR.exec(value) ?? [];
  switch (op) {
    case 'any':
    case 'all':
    case 'none':
      return { op, words: rest.split('|').map(unescaped) };
    case 'last':
    case 'notLast':
      return /^[1-9]\d*$/.test(rest) && Number(rest) <= FILTER_LIMITS.days
        ? { op, days: Number(rest) }
        : undefined;
    case 'within':
      return readRadius(rest);
    case 'contains':
      return rest.trim() && rest.length <= FILTER_LIMITS.text ? { op, text: rest } : undefined;
    case 'is':
      return rest === 'known' || rest === 'unknown' ? { op: rest } : undefined;
  }
  if (!value) return undefined;
  const [from = '', to = ''] = value.split('..');
  return isRange ? { op: 'between', from, to } : { op: 'any', words: [value] };
}
