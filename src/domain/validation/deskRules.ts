import * as v from 'valibot';
import { CUSTOMER_STATUSES } from '@/domain/customer';
import { VERDICTS } from '@/domain/feedback';
import { LEAD_STAGES, LONGEST_SOURCE, LOST_REASONS } from '@/domain/leads/lead';
import { ENTRY_KINDS } from '@/domain/ledger';
import { END_REASONS, STAGES } from '@/domain/match';
import { amountRule } from '@/domain/money/amountRule';
import { CREDIT_RULES, LONGEST_TERM_DAYS, MOST_CREDITS, USUAL_CREDIT_RULE } from '@/domain/package';
import { LONGEST_TASK } from '@/domain/task';
import { readClockTime } from '@/domain/time';
import {
  calendarDate,
  type FieldRules,
  instant,
  numberBetween,
  oneOf,
  optionalId,
  orUnknown,
  type Rule,
  text,
} from './rules';

export const wholeNumber = (min: number, max: number): Rule<number> =>
  v.pipe(numberBetween(min, max), v.integer('Must be a whole number.'));

/** Days are added to these, and a year of five digits would no longer sort as text. */
export const contractDate: Rule<string> = v.pipe(
  calendarDate,
  v.check((date) => date === '' || (date >= '1970' && date < '2200'), 'Must be between 1970 and 2199.'),
);

const rhythmDays = orUnknown(wholeNumber(0, 366), 0);
const creditRule = orUnknown(oneOf(CREDIT_RULES), USUAL_CREDIT_RULE);

export const PACKAGE_RULES: FieldRules = {
  name: text(80),
  introductions: wholeNumber(1, MOST_CREDITS),
  termDays: wholeNumber(1, LONGEST_TERM_DAYS),
  price: amountRule,
  rhythmDays,
  creditRule,
};

export const LEAD_RULES: FieldRules = {
  source: text(LONGEST_SOURCE),
  leadStage: orUnknown<string>(oneOf(LEAD_STAGES), ''),
  lostReason: orUnknown<string>(oneOf(LOST_REASONS), ''),
  lostNote: text(1000),
  leadOn: contractDate,
  decidedOn: contractDate,
};

export const CUSTOMER_RULES: FieldRules = {
  ...LEAD_RULES,
  matchmaker: optionalId,
  status: orUnknown(oneOf(CUSTOMER_STATUSES), 'lead'),
  termStart: contractDate,
  termEnd: contractDate,
  snoozedUntil: contractDate,
  rhythmDays,
  creditRule,
};

export const ENTRY_RULES: FieldRules = {
  kind: oneOf(ENTRY_KINDS),
  count: orUnknown(wholeNumber(-MOST_CREDITS, MOST_CREDITS), 1),
  date: contractDate,
  reason: text(300),
  partner: optionalId,
};

export const HOLD_RULES: FieldRules = { startsOn: contractDate, endsOn: contractDate, reason: text(300) };

const timeOfDay: Rule<string> = orUnknown(
  v.pipe(v.string('Must be text.'), v.transform(readClockTime), v.string('Must be a time such as 14:30.')),
  '',
);

export const TASK_RULES: FieldRules = {
  title: text(LONGEST_TASK),
  due: contractDate,
  time: timeOfDay,
  assignee: optionalId,
};

export const MATCH_RULES: FieldRules = {
  stage: oneOf(STAGES),
  introducedAt: instant,
  metAt: instant,
  dateAt: v.pipe(
    instant,
    v.check((at) => at === '' || (at >= '1970' && at < '2200'), 'Must be between 1970 and 2199.'),
  ),
  datePlace: text(200),
  endReason: orUnknown<string>(oneOf(END_REASONS), ''),
  endNote: text(1000),
  snoozedUntil: contractDate,
};

export const FEEDBACK_RULES: FieldRules = { verdict: oneOf(VERDICTS), comment: text(2000) };
