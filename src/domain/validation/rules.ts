import * as v from 'valibot';
import { ID_PATTERN } from '@/domain/ids';
import { listOf } from '@/domain/text';
import { type CalendarDate, isCalendarDate, parseInstant } from '@/domain/time';

/** The reason for each refused field. */
export type Problems = Record<string, string>;

export type Rule<Output = unknown> = v.GenericSchema<unknown, Output>;

/** Checks one field's value as it was sent, and gives the form in which it is stored. */
export type FieldRules = Record<string, Rule>;

export interface Now {
  epochMs: number;
  /** In the agency's time zone. */
  today: CalendarDate;
}

/** Gives what its rule would for an everyday value, and undefined to leave a value to the rule. */
export type Shortcut = (sent: unknown) => unknown;

const shortcuts = new WeakMap<Rule, Shortcut>();

/** A schema is slow in the server's engine, where an import checks a million cells. */
export function withShortcut<Output>(rule: Rule<Output>, shortcut: Shortcut): Rule<Output> {
  shortcuts.set(rule, shortcut);
  return rule;
}

export const shortcutOf = (rule: Rule): Shortcut => shortcuts.get(rule) ?? (() => undefined);

/** Lets null and the empty text clear a field. */
export function orUnknown<Output>(rule: Rule<Output>, unknown: Output): Rule<Output> {
  const shortcut = shortcutOf(rule);
  const either = v.lazy((input) =>
    input === null || input === ''
      ? v.pipe(
          v.unknown(),
          v.transform(() => unknown),
        )
      : rule,
  );
  return withShortcut(either, (sent) => (sent === '' ? undefined : shortcut(sent)));
}

export function text(maxLength: number): Rule<string> {
  const rule = orUnknown(
    v.pipe(
      v.string('Must be text.'),
      v.trim(),
      v.maxLength(maxLength, `Must be at most ${maxLength} characters.`),
    ),
    '',
  );
  return withShortcut(rule, (sent) =>
    typeof sent === 'string' && sent.length <= maxLength ? sent.trim() : undefined,
  );
}

export const oneOf = <Option extends string>(options: readonly Option[]): Rule<Option> =>
  withShortcut(v.picklist(options, `Must be ${listOf(options, 'or')}.`), (sent) =>
    options.includes(sent as Option) ? sent : undefined,
  );

export const trueOrFalse: Rule<boolean> = v.boolean('Must be true or false.');

export const id: Rule<string> = withShortcut(
  v.pipe(
    v.string('Must be a record id.'),
    v.regex(ID_PATTERN, 'Must be a record id: 15 lower-case letters or digits.'),
  ),
  (sent) => (typeof sent === 'string' && ID_PATTERN.test(sent) ? sent : undefined),
);

export const optionalId = orUnknown(id, '');

/** A multipart form sends numbers as text. */
export const anyNumber = (message: string): Rule<number> =>
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(message), v.transform(Number))], message);

export function numberBetween(
  min: number,
  max: number,
  message = `Must be a number from ${min} to ${max}.`,
): Rule<number> {
  return v.pipe(
    anyNumber(message),
    v.check((value) => value >= min && value <= max, message),
  );
}

/** PocketBase has no empty number, so 0 is how an unknown one is stored and read back. */
export const wholeNumberOrUnknown = (min: number, max: number, message?: string): Rule<number> =>
  withShortcut(
    v.pipe(
      v.unknown(),
      v.transform((input) => (input === 0 || input === '0' ? null : input)),
      orUnknown(v.pipe(numberBetween(min, max, message), v.transform(Math.round)), 0),
    ),
    (sent) => (typeof sent === 'number' && sent >= min && sent <= max ? Math.round(sent) : undefined),
  );

export const calendarDate: Rule<string> = orUnknown(
  withShortcut(
    v.pipe(
      v.string('Must be text.'),
      v.check(isCalendarDate, 'Must be a date that exists, written YYYY-MM-DD.'),
    ),
    (sent) => (typeof sent === 'string' && isCalendarDate(sent) ? sent : undefined),
  ),
  '',
);

/** Nearly every sender writes an instant as `toISOString` does, and only one that exists comes back the same. */
function asWritten(sent: unknown): string | undefined {
  if (typeof sent !== 'string' || sent.length !== 24) return undefined;
  const iso = `${sent.slice(0, 10)}T${sent.slice(11)}`;
  const isWhole = (sent[10] === 'T' || sent[10] === ' ') && new Date(iso).toJSON() === iso;
  return isWhole ? `${sent.slice(0, 10)} ${sent.slice(11)}` : undefined;
}

export const instant: Rule<string> = orUnknown(
  withShortcut(
    v.pipe(
      v.string('Must be text.'),
      v.transform(parseInstant),
      v.string('Must be a date and time that exist, such as 2027-03-09T18:00:00Z.'),
    ),
    asWritten,
  ),
  '',
);

/** A single value counts as a list of one, as it does for PocketBase's own list fields. */
export function listOfValues<Item>(item: Rule<Item>, maxLength: number): Rule<Item[]> {
  const ofItem = shortcutOf(item);
  const rule = orUnknown(
    v.pipe(
      v.unknown(),
      v.transform((input): unknown[] => (Array.isArray(input) ? input : [input])),
      v.maxLength(maxLength, `Must have at most ${maxLength} entries.`),
      v.array(item),
      v.transform((items) => [...new Set(items)].filter((value) => value !== '')),
    ),
    [],
  );
  return withShortcut(rule, (sent) => {
    if (!Array.isArray(sent) || sent.length > maxLength) return undefined;
    const items = sent.map(ofItem);
    return items.every((value, index) => value && items.indexOf(value) === index) ? items : undefined;
  });
}

/** Checks the fields that `input` has. Those without a rule are left out of `values`. */
export function checkFields(
  rules: FieldRules,
  input: Record<string, unknown>,
): { values: Record<string, unknown>; problems: Problems } {
  const values: Record<string, unknown> = {};
  const problems: Problems = {};
  for (const field of Object.keys(input)) {
    const rule = Object.prototype.hasOwnProperty.call(rules, field) ? rules[field] : undefined;
    if (!rule || input[field] === undefined) continue;
    const sent = input[field];
    const everyday = shortcuts.get(rule)?.(sent);
    if (everyday !== undefined) {
      values[field] = everyday;
      continue;
    }
    const result = v.safeParse(rule, sent, { abortEarly: true });
    if (result.success) values[field] = result.output;
    else problems[field] = result.issues[0].message;
  }
  return { values, problems };
}

export const hasProblems = (problems: Problems): boolean => Object.keys(problems).length > 0;

/** A problem for each of these fields that is empty. */
export const missing = <Row>(row: Row, ...fields: (keyof Row & string)[]): Problems =>
  Object.fromEntries(fields.filter((field) => !row[field]).map((field) => [field, 'Must be given.']));

const empties = new WeakMap<FieldRules, Record<string, unknown>>();

/** What each optional field holds when nothing is known about it. */
export function emptyValues(rules: FieldRules): Record<string, unknown> {
  const nothing = (): Record<string, null> =>
    Object.fromEntries(Object.keys(rules).map((field) => [field, null]));
  const values = empties.get(rules) ?? checkFields(rules, nothing()).values;
  empties.set(rules, values);
  return values;
}
