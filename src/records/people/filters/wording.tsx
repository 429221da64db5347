import type { ReactNode } from 'react';
import { AVAILABILITY_WORDS } from '@/domain/availability';
import type { Criterion, Operator } from '@/domain/filters/criterion';
import type { PoolField } from '@/domain/filters/poolFields';
import { capitalise, listOf } from '@/domain/text';
import { rangeSummary } from '@/records/filters';
import { CRITERIA, SOUGHT_CHOICES } from '@/records/people/wording';
import { asWritten, optionOf } from '@/ui/form/inputs';
import { LengthText } from '@/ui/LengthText';
import { DateText } from '@/ui/time/Times';

export interface Option {
  value: string;
  label: string;
}

/** By group and key, in the order of the menu. */
export const FIELD_LABELS: Record<string, Record<string, string>> = {
  Person: {
    gender: 'Gender',
    seeking: 'Seeking',
    age: CRITERIA.age.label,
    location: CRITERIA.distanceKm.label,
    city: 'City',
    heightCm: CRITERIA.heightCm.label,
    smoking: CRITERIA.smoking.label,
    children: CRITERIA.children.label,
    wantsChildren: CRITERIA.wantsChildren.label,
    religion: CRITERIA.religion.label,
    education: CRITERIA.education.label,
    occupation: 'Occupation',
    languages: CRITERIA.languages.label,
    interests: CRITERIA.interests.label,
    photos: 'Photo',
  },
  'At the agency': {
    tag: 'Tag',
    availability: 'Availability',
    lastContact: 'Last contact',
    created: 'Added',
    'consent.matchmaking': 'Consent to matchmaking',
    'consent.sharing': 'Consent to sharing',
    'consent.marketing': 'Consent to marketing',
    preferences: 'Preferences',
    neverIntroduce: 'Never introduce',
  },
  'Contact and texts': {
    name: 'Name',
    cardName: 'Name on the card',
    email: 'Email',
    phone: 'Phone',
    ref: 'Ref',
    bio: 'Bio',
    summary: 'Summary',
  },
};

const OPERATOR_WORDS: Record<Operator, string> = {
  any: 'is any of',
  all: 'has all of',
  none: 'is none of',
  between: 'is between',
  last: 'in the last',
  notLast: 'not in the last',
  within: 'within',
  contains: 'contains',
  known: 'is known',
  unknown: 'is unknown',
};

const BY_KIND: Partial<Record<PoolField['kind'], Partial<Record<Operator, string>>>> = {
  list: { any: 'has any of', none: 'has none of' },
  presence: { known: 'has one', unknown: 'has none' },
  instant: { known: 'at any time', unknown: 'never' },
};

export const operatorWords = ({ kind }: PoolField, op: Operator): string =>
  BY_KIND[kind]?.[op] ?? OPERATOR_WORDS[op];

/** The values on offer, with "unknown" as the empty one. */
export function optionsOf({ key, choices }: PoolField, inUse: readonly string[]): Option[] {
  if (key === 'availability')
    return Object.entries(AVAILABILITY_WORDS).map(([value, words]) => ({ value, label: capitalise(words) }));
  const known = key === 'seeking' ? SOUGHT_CHOICES : (choices?.map(optionOf) ?? asWritten(inUse));
  return [...known, { value: '', label: 'Unknown' }];
}

function endText({ key, kind }: PoolField, end: string): ReactNode {
  if (!end || kind === 'age') return end;
  if (key === 'heightCm') return <LengthText length={key} amount={Number(end)} />;
  return kind === 'number' ? end : <DateText date={end} />;
}

/** Follows the field's name on its chip. */
export function summaryOf(field: PoolField, criterion: Criterion, options: readonly Option[]): ReactNode {
  const operator = operatorWords(field, criterion.op);
  if ('words' in criterion) {
    const labels = criterion.words.map((word) => options.find(({ value }) => value === word)?.label ?? word);
    const words = listOf(labels, criterion.op === 'all' ? 'and' : 'or');
    return criterion.op === 'none' ? `not ${words}` : words;
  }
  if ('days' in criterion) return `${operator} ${criterion.days === 1 ? 'day' : `${criterion.days} days`}`;
  if (criterion.op === 'between')
    return rangeSummary(endText(field, criterion.from), endText(field, criterion.to));
  if (criterion.op === 'contains') return `${operator} “${criterion.text.trim()}”`;
  if (criterion.op !== 'within') return operator;
  return (
    <>
      {operator} <LengthText length="distanceKm" amount={criterion.km} /> of {criterion.place}
    </>
  );
}
