import * as v from 'valibot';
import type { Id } from '@/domain/ids';
import { SEARCH_LIMITS } from '@/domain/search';
import { type FieldRules, numberBetween, text } from '@/domain/validation/rules';
import type { SearchRequest } from '@/protocol/profiles';
import { readFields } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { type Call, JsonText } from '@/server/route';
import { loggedFields, rowSql } from '@/server/rows';
import { selectText } from '@/server/sql';
import { nearName } from './nearNames';
import { anywhere, matching, startOfName, termsOf, wholeName } from './searchQuery';

/** Whole names come first, then names that begin so, then whatever else mentions the words. */
function findPeople(app: App, terms: readonly string[], limit: number): Id[] {
  const found = new Set<Id>();
  for (const query of terms.length > 0 ? [wholeName, startOfName, anywhere] : []) {
    if (found.size < limit) for (const id of matching(app, query(terms), limit)) found.add(id);
  }
  return [...found].slice(0, limit);
}

function hitsSql(app: App, areNear: boolean): string {
  const last = (
    name: 'notes' | 'feedback',
  ): string => `SELECT ${rowSql(loggedFields(app, name), name)} FROM ${name}
    WHERE profile = profiles.id ORDER BY created DESC, rowid DESC LIMIT 1`;
  const customer = `SELECT ${rowSql(loggedFields(app, 'customers'), 'customers')} FROM customers
    WHERE profile = profiles.id`;
  const hit = `json_set(${rowSql(loggedFields(app, 'profiles'), 'profiles')},
    '$.lastNote', json((${last('notes')})), '$.lastFeedback', json((${last('feedback')})),
    '$.customer', json((${customer})))`;
  return `SELECT json_object('items', json_group_array(${hit})${areNear ? `, 'near', json('true')` : ''})
    FROM json_each({:ids}) AS found CROSS JOIN profiles ON profiles.id = found.value`;
}

const SEARCH_RULES: FieldRules = {
  text: text(SEARCH_LIMITS.characters),
  limit: v.pipe(numberBetween(1, SEARCH_LIMITS.hits), v.transform(Math.floor)),
};

export function search({ app, sent }: Call<SearchRequest>): JsonText {
  const request = readFields<Partial<SearchRequest>>(SEARCH_RULES, sent);
  const typed = request.text ?? refuseFields({ text: 'Give the text to search for.' });
  const [terms, limit] = [termsOf(typed), request.limit ?? SEARCH_LIMITS.usualHits];
  const exact = findPeople(app, terms, limit);
  const near = exact.length === 0 && nearName(app, terms);
  const ids = near ? matching(app, near, limit) : exact;
  return new JsonText(selectText(app, hitsSql(app, ids.length > exact.length), { ids: JSON.stringify(ids) }));
}
