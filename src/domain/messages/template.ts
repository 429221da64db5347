import type { Id } from '@/domain/ids';
import { listOf } from '@/domain/text';
import { type Problems, text } from '@/domain/validation/rules';

/** Plain text with merge fields, such as `{firstName}`. */
export interface Template {
  subject: string;
  text: string;
}

/** The owner's own words for a kind of message. */
export interface StoredTemplate extends Template {
  id: Id;
  kind: string;
}

/** What the owner's page shows of a kind of message. */
export interface KindDescription {
  name: string;
  label: string;
  /** When it is sent, and to whom. */
  when: string;
  template: Template;
  /** Each merge field, with a sample value. */
  fields: MergeValues;
}

export type MergeValues = Record<string, string>;

export const LONGEST = { subject: 200, text: 10_000 } as const;

export const TEMPLATE_RULES = { subject: text(LONGEST.subject), text: text(LONGEST.text) };

/** These hold secrets or amounts, so they are filled only on the way out and are never stored. */
const UNSTORED_FIELDS = ['link', 'unsubscribe', 'amount', 'howToPay'];

const FIELD = /{\s*(\w+)\s*}/g;

export const oneLine = (value: string): string =>
  // eslint-disable-next-line no-control-regex
  value.replace(/[\s\u0000-\u001f\u007f-\u009f]+/g, ' ').trim();

export const fieldsIn = (template: string): string[] =>
  Array.from(template.matchAll(FIELD), ([, name = '']) => name);

/** A field without a value stays. A value can never become a field: `{link}` in a name would give away a secret. */
export const fill = (template: string, values: MergeValues): string =>
  template.replace(FIELD, (field, name: string) =>
    Object.keys(values).includes(name) ? String(values[name]).replace(/{/g, '(').replace(/}/g, ')') : field,
  );

export const merge = (template: Template, values: MergeValues): Template => ({
  subject: oneLine(fill(template.subject, values)),
  // "Hello {firstName}," for someone whose name is unknown.
  text: fill(template.text, values)
    .replace(/ +,$/gm, ',')
    .replace(/\n{3,}/g, '\n\n')
    .trim(),
});

/** The text as its reader gets it, but for their private links. */
export const textToRead = (text: string, unstored: MergeValues | undefined): string =>
  unstored ? merge({ subject: '', text }, unstored).text : text;

export function templateProblems(template: Template, fields: readonly string[]): Problems {
  const problems: Problems = {};
  for (const part of ['subject', 'text'] as const) {
    const allowed = fields.filter((name) => part === 'text' || !UNSTORED_FIELDS.includes(name));
    const unknown = fieldsIn(template[part]).find((name) => !allowed.includes(name));
    const choices = allowed.map((name) => `{${name}}`);
    if (!template[part]) problems[part] = 'Must be given.';
    else if (unknown) problems[part] = `There is no field {${unknown}} here. Use ${listOf(choices, 'or')}.`;
  }
  if (fields.includes('unsubscribe') && !fieldsIn(template.text).includes('unsubscribe'))
    problems.text ??= 'Must hold {unsubscribe}, so that the reader can say no.';
  return problems;
}
