import type { FieldRules } from '@/domain/validation/rules';
// The validation library is the largest part of waking a VM, and most requests that only read never need it.
import defer * as validation from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { pb, type RequestEvent } from './pocketbase';
import { refuse, refuseAny, refuseFields } from './refusals';

export const isObject = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What was sent in the name of a `Request`, before any rule has looked at it. */
export type Unchecked<Request> = Values & { readonly '~request'?: Request };

/** A body can be read only once, so it is kept. By path, since the writes of a batch inherit what the batch kept. */
export function bodyText(event: RequestEvent): string {
  const key = `matchdeck.body ${event.request.url.path}`;
  const text = (event.get(key) as string | null) ?? pb.toString(event.request.body);
  event.set(key, text);
  return text;
}

export const readJson = (event: RequestEvent): Values => parseBody(pb.toString(event.request.body));

export function parseBody(text: string): Values {
  let body: unknown;
  try {
    body = JSON.parse(text || '{}');
  } catch {
    refuse(400, 'The body is not valid JSON.');
  }
  return isObject(body) ? body : refuse(400, 'The body must be a JSON object.');
}

/** The first value of each name in a parsed query or form. */
export function firstValues(values: unknown): Record<string, string> {
  const lists = JSON.parse(pb.toString(values) || 'null') as Record<string, string[]> | null;
  return Object.fromEntries(Object.entries(lists ?? {}).map(([name, [first = '']]) => [name, first]));
}

/** The fields that were sent and have a rule, as they are stored. */
export function readFields<Fields = Values>(
  rules: FieldRules,
  body: Unchecked<Fields>,
  ...required: (keyof Fields & string)[]
): Fields {
  const { values, problems } = validation.checkFields(rules, body);
  refuseAny({ ...validation.missing(values as Fields, ...required), ...problems });
  return values as Fields;
}

/** Exactly the fields that have a rule. One that was left out is checked as if it were empty. */
export const readAll = <Fields>(rules: FieldRules, body: Unchecked<Fields>): Required<Fields> =>
  readFields<Required<Fields>>(
    rules,
    Object.fromEntries(Object.keys(rules).map((field) => [field, body[field] ?? null])),
  );

export function readWholeNumber(event: RequestEvent, name: string, fallback?: number): number {
  const text = event.request.url.query().get(name);
  if (text === '' && fallback !== undefined) return fallback;
  return /^\d{1,15}$/.test(text)
    ? Number(text)
    : refuseFields({ [name]: 'Must be a whole number, 0 or more.' });
}

export function readLimit(event: RequestEvent, usual: number, most: number): number {
  const limit = readWholeNumber(event, 'limit', usual);
  return limit >= 1 && limit <= most ? limit : refuseFields({ limit: `Must be from 1 to ${most}.` });
}

/** Sends JSON that SQLite wrote, without parsing it on the way. */
export function sendJsonText(event: RequestEvent, json: string): void {
  event.response.header().set('Content-Type', 'application/json');
  event.response.header().set('Cache-Control', 'no-store');
  event.string(200, json);
}
