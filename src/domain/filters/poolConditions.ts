import { numberIn } from '@/domain/customAnswers';
import type { Condition, Subject } from '@/domain/query';
import { addDays, type CalendarDate, isCalendarDate, toInstant } from '@/domain/time';
import { startOfDay } from '@/domain/zonedTime';
import { ageConditions } from './ages';
import { type Criterion, FILTER_LIMITS, type Operator, readCriterion } from './criterion';
import { OPERATORS, type PoolField } from './poolFields';

export interface Today {
  today: CalendarDate;
  timeZone: string;
}

export const isDay = (text: string): boolean => isCalendarDate(text) && text > '1900' && text < '3000';

/** Whether the text can be an end of a range on this field. */
export function isEndFor({ kind }: PoolField, text: string): boolean {
  if (kind === 'age') return /^[1-9]\d{1,2}$/.test(text);
  return kind === 'number' ? numberIn(text) !== undefined : isDay(text);
}

/** What a URL's value asks of the field; undefined when it makes no sense there. */
export function criterionFor(field: PoolField, value: string): Criterion | undefined {
  const operators: readonly Operator[] = OPERATORS[field.kind];
  // A question can change its type, and a view that names one of its answers goes on working.
  const isAnswer = field.subject.field === 'custom';
  const criterion = readCriterion(
    value,
    operators.includes('between') && (!isAnswer || value.includes('..')),
  );
  if (!criterion || !(operators.includes(criterion.op) || (isAnswer && criterion.op === 'any')))
    return undefined;
  if (criterion.op === 'between') {
    const [from = '', to = ''] = [criterion.from, criterion.to].map((end) =>
      isEndFor(field, end) ? end : '',
    );
    return from || to ? { op: 'between', from, to } : undefined;
  }
  if (!('words' in criterion)) return criterion;
  const words = criterion.words.filter(
    (word) => !word || (field.choices?.includes(word) ?? word.length <= FILTER_LIMITS.wordLength),
  );
  return words.length > 0 && words.length <= FILTER_LIMITS.words ? { ...criterion, words } : undefined;
}

const unknown = (subject: Subject): Condition => ({ ...subject, op: 'unknown' });

const either = (options: Condition[]): Condition =>
  (options.length === 1 && options[0]) || { anyOf: options };

function isWord({ kind, subject }: PoolField, value: string): Condition {
  if (!value) return unknown(subject);
  if (kind === 'list') return { ...subject, op: 'has', value };
  return subject.field === 'custom'
    ? { field: 'custom', key: subject.key, op: 'has', value }
    : { ...subject, op: '=', value };
}

function inRange({ kind, subject }: PoolField, from: string, to: string, when: Today): Condition[] {
  if (kind === 'age') return ageConditions(Number(from) || undefined, Number(to) || undefined, when.today);
  const bound = (end: string): string | number => {
    if (kind === 'number') return Number(end);
    return kind === 'date' ? end : toInstant(startOfDay(end, when.timeZone));
  };
  const conditions: Condition[] = [];
  if (from) conditions.push({ ...subject, op: '>=', value: bound(from) });
  if (to && kind === 'number') conditions.push({ ...subject, op: '<=', value: bound(to) });
  else if (to) conditions.push({ ...subject, op: '<', value: bound(addDays(to, 1)) });
  // An unknown height is stored as 0, which is below every upper end.
  if (kind === 'number' && subject.key === undefined) conditions.push({ not: unknown(subject) });
  return conditions;
}

/** Someone of whom nothing is known is in no range, and is "none of" any words. */
export function poolConditions(field: PoolField, value: string, when: Today): Condition[] {
  const criterion = criterionFor(field, value);
  if (!criterion) return [];
  const { subject } = field;
  const lately = (days: number): Condition[] => inRange(field, addDays(when.today, -days), when.today, when);
  switch (criterion.op) {
    case 'any':
      return [either(criterion.words.map((word) => isWord(field, word)))];
    case 'none':
      return [{ not: either(criterion.words.map((word) => isWord(field, word))) }];
    case 'all':
      return [{ not: { anyOf: criterion.words.map((word) => ({ not: isWord(field, word) })) } }];
    case 'between':
      return inRange(field, criterion.from, criterion.to, when);
    case 'last':
      return lately(criterion.days);
    case 'notLast':
      return [{ anyOf: lately(criterion.days).map((end) => ({ not: end })) }];
    case 'within':
      return [{ ...subject, op: 'within', value: criterion.km, of: criterion.location }];
    case 'contains':
      return [{ ...subject, op: 'contains', value: criterion.text.trim() }];
    case 'unknown':
      return [unknown(subject)];
    case 'known':
      return [{ not: unknown(subject) }];
  }
}
