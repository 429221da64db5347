// All that the pool can be filtered by.
import { type QuestionType, type TypedQuestion, typeOf } from '@/domain/customField';
import { CHILDREN, CONSENT_PURPOSES, GENDERS, SMOKING, WANTS_CHILDREN } from '@/domain/profile';
import { LAST_CONTACT, type Subject } from '@/domain/query';
import type { Operator } from './criterion';

const EITHER = ['known', 'unknown'] as const;

/** What each kind of field can be asked. The first is the usual one. */
export const OPERATORS = {
  choice: ['any', 'none'],
  word: ['any', 'none', 'contains', ...EITHER],
  list: ['any', 'all', 'none', ...EITHER],
  text: ['contains', ...EITHER],
  number: ['between', ...EITHER],
  age: ['between', ...EITHER],
  date: ['between', 'last', 'notLast', ...EITHER],
  instant: ['last', 'notLast', 'between', ...EITHER],
  place: ['within', ...EITHER],
  presence: EITHER,
} as const satisfies Record<string, readonly Operator[]>;

export interface PoolField {
  /** Names it in a URL. */
  key: string;
  kind: keyof typeof OPERATORS;
  subject: Subject;
  /** All the values that it can have, where the product fixes them. */
  choices?: readonly string[];
}

const field = (key: string, kind: PoolField['kind'], more: Partial<PoolField> = {}): PoolField => ({
  key,
  kind,
  subject: { field: key },
  ...more,
});

const choice = (key: string, choices: readonly string[]): PoolField => field(key, 'choice', { choices });

export const POOL_FIELDS: readonly PoolField[] = [
  choice('gender', GENDERS),
  field('seeking', 'list', { choices: GENDERS }),
  field('age', 'age', { subject: { field: 'birthYear' } }),
  field('location', 'place'),
  field('city', 'word'),
  field('heightCm', 'number'),
  choice('smoking', SMOKING),
  choice('children', CHILDREN),
  choice('wantsChildren', WANTS_CHILDREN),
  field('religion', 'word'),
  field('education', 'word'),
  field('occupation', 'text'),
  field('languages', 'list'),
  field('interests', 'list'),
  field('photos', 'presence'),
  field('tag', 'list', { subject: { field: 'tags' } }),
  choice('availability', ['dating', 'relationship']),
  field(LAST_CONTACT, 'instant'),
  field('created', 'instant'),
  ...CONSENT_PURPOSES.map((key) =>
    field(`consent.${key}`, 'choice', {
      subject: { field: 'consent', key },
      choices: ['given', 'withdrawn'],
    }),
  ),
  field('preferences', 'presence'),
  field('neverIntroduce', 'presence'),
  ...['name', 'cardName', 'email', 'phone', 'ref', 'bio', 'summary'].map((key) => field(key, 'text')),
];

const BY_TYPE: Record<QuestionType, [PoolField['kind'], Subject['as']?]> = {
  text: ['word'],
  longText: ['text'],
  number: ['number', 'number'],
  date: ['date', 'date'],
  choice: ['word'],
  choices: ['list', 'choices'],
};

export function questionField(question: TypedQuestion): PoolField {
  const [kind, as] = BY_TYPE[typeOf(question)];
  return {
    key: `custom.${question.name}`,
    kind,
    subject: { field: 'custom', key: question.name, ...(as && { as }) },
  };
}
