import { type CalendarDate, dateInWords, isCalendarDate } from '@/domain/time';
import { isLength, lengthFigure, lengthText, type Units } from '@/domain/units';
import { isOwnCriterion } from './ownChecks';

type End = number | CalendarDate;

interface Range {
  criterion: string;
  min?: End;
  max?: End;
}

/** An amount of what the criterion measures: `39`, `5′11″`, `30 miles`, `9 March 2027`. */
export function amountText(criterion: string, amount: End, units: Units): string {
  if (typeof amount === 'string') return isCalendarDate(amount) ? dateInWords(amount) : amount;
  return isLength(criterion) ? lengthText(criterion, amount, units) : String(amount);
}

/** `36 to 46`, `at most 30 miles`, `9 March 2027 or later`. Empty for a range with no ends. */
export function rangeWords(
  { criterion, min, max }: Range,
  units: Units,
  [from, upTo] = ['at least', 'at most'],
): string {
  const text = (amount: End): string => amountText(criterion, amount, units);
  const open = (word: string, forDate: string, end: End): string =>
    typeof end === 'string' ? `${text(end)} or ${forDate}` : `${word} ${text(end)}`;
  if (max === undefined) return min === undefined ? '' : open(from, 'later', min);
  // Only an own question can have an answer below zero.
  if (min === undefined || (min === 0 && !isOwnCriterion(criterion))) return open(upTo, 'earlier', max);
  return `${isLength(criterion) ? lengthFigure(criterion, Number(min), units) : text(min)} to ${text(max)}`;
}
