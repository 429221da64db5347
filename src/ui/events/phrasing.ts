import type { LogEvent } from '@/domain/event';
import { listOf } from '@/domain/text';
import { fieldWords } from './fieldWords';

/**
 * English with places for people: `{0}` and `{1}` are the event's `people`, and `{staff}` is the account that
 * it is about. Only our own words and choices go in, never text that a user wrote.
 */
export type Sentence = string;

export type Wording = Sentence | ((event: LogEvent) => Sentence);

const FIELDS_NAMED = 3;

/** `: city and phone`, to follow "was updated". */
function changedFields({ data }: LogEvent): string {
  const words = [...new Set(Object.keys(data ?? {}).map(fieldWords))];
  const more = words.length - FIELDS_NAMED;
  const named = more > 1 ? [...words.slice(0, FIELDS_NAMED), `${more} more`] : words;
  return named.length > 0 ? `: ${listOf(named, 'and')}` : '';
}

/** The sentence for the new value of a choice, or `otherwise` when the event did not set it. */
export const byValue =
  (field: string, sentences: Record<string, Sentence>, otherwise: Wording): Wording =>
  (event) =>
    sentences[String(event.data?.[field])] ?? word(otherwise, event);

export const updated =
  (subject: string): Wording =>
  (event) =>
    `${subject} was updated${changedFields(event)}`;

export const word = (wording: Wording, event: LogEvent): Sentence =>
  typeof wording === 'string' ? wording : wording(event);

/** Some rows are about a second person, or about anyone at all, only sometimes. */
export const ifNamed =
  (place: number, named: Sentence, unnamed: Sentence): Wording =>
  ({ people }) =>
    people?.[place] ? named : unnamed;
