// What was typed, as a query for the full-text index.
import type { Id } from '@/domain/ids';
import { withoutExtension } from '@/domain/phone';
import { phoneTail, searchable } from '@/domain/search';
import type { App } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';

const MOST_TERMS = 12;
const SHORTEST_TAIL = 3;

const HAS_LETTER = /[a-z0-9\u00c0-\u1fff\u3040-\ud7ff\uf900-\uffdc]|[\ud840-\ud8bf][\udc00-\udfff]/;
const NUMBER_PART = /^[\d()+./\u2010-\u2015-]+$/;

/** What was typed, word by word. The groups of a phone number stay together. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  let inNumber = false;
  // eslint-disable-next-line no-control-regex -- a NUL would end the query early
  for (const word of withoutExtension(text).split(/[\s,;\u0000-\u001f]+/)) {
    const term = searchable(word);
    const isNumber = NUMBER_PART.test(term);
    terms.push(isNumber && inNumber ? `${terms.pop()} ${term}` : term);
    inNumber = isNumber;
  }
  return terms.filter((term) => HAS_LETTER.test(term)).slice(0, MOST_TERMS);
}

/** Inside quotes nothing is an operator, and a quote of the user's is only a gap between words. */
const phrase = (term: string): string => `"${term.replace(/"/g, ' ')}"`;

export const wholeName = (terms: readonly string[]): string => `name : (${terms.map(phrase).join(' AND ')})`;

export const startOfName = (terms: readonly string[]): string =>
  `name : (${terms.map((term) => `${phrase(term)}*`).join(' AND ')})`;

export const endOfPhone = (digits: string): string => `phone : "${phoneTail(digits)}"*`;

export function anywhere(terms: readonly string[]): string {
  const options = terms.map((term) => {
    const inText = `{name details notes} : ${phrase(term)}*`;
    const isNumber = NUMBER_PART.test(term.replace(/ /g, '')) && phoneTail(term).length >= SHORTEST_TAIL;
    return isNumber ? `(${inText} OR ${endOfPhone(term)})` : inText;
  });
  return options.join(' AND ');
}

/** The newest profiles that match. Ranking by relevance would have to read every match of a common word. */
export const matching = (app: App, query: string, limit: number): Id[] =>
  selectColumn<Id>(
    app,
    `SELECT profile FROM (SELECT rowid FROM _search({:query}) ORDER BY rowid DESC LIMIT {:limit}) AS hit
     JOIN _search_keys ON key = hit.rowid`,
    { query, limit },
  );

/** SQL for all the profiles that match. `query` is SQL too, such as a parameter. */
export const everyMatch = (query: string): string =>
  `SELECT profile FROM _search(${query}) AS hit CROSS JOIN _search_keys ON key = hit.rowid`;
