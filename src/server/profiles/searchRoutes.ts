import * as v from 'valibot';
import { STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { SEARCH_LIMITS } from '@/domain/search';
import { type FieldRules, numberBetween, text } from '@/domain/validation/rules';
import { LIBRARY_API, type SearchRequest } from '@/protocol/profiles';
import { readFields, readJson, sendJsonText } from '@/server/http';
import type { Route } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { loggedFields, rowSql } from '@/server/rows';
import { selectText } from '@/server/sql';
import { lookalikes } from './lookalikes';
import { anywhere, matching, startOfName, termsOf, wholeName } from './searchQuery';

/** Whole names come first, then names that begin so, then whatever else mentions the words. */
function findPeople(app: App, typed: string, limit: number): Id[] {
  const terms = termsOf(typed);
  const found = new Set<Id>();
  for (const query of terms.length > 0 ? [wholeName, startOfName, anywhere] : []) {
    if (found.size < limit) for (const id of matching(app, query(terms), limit)) found.add(id);
  }
  return [...found].slice(0, limit);
}

function hitsSql(app: App): string {
  const lastNote = `SELECT ${rowSql(loggedFields(app, 'notes'), 'notes')} FROM notes
    WHERE profile = profiles.id ORDER BY created DESC, rowid DESC LIMIT 1`;
  const customer = `SELECT ${rowSql(loggedFields(app, 'customers'), 'customers')} FROM customers
    WHERE profile = profiles.id`;
  const hit = `json_set(${rowSql(loggedFields(app, 'profiles'), 'profiles')},
    '$.lastNote', json((${lastNote})), '$.customer', json((${customer})))`;
  return `SELECT json_object('items', json_group_array(${hit}))
    FROM json_each({:ids}) AS found CROSS JOIN profiles ON profiles.id = found.value`;
}

const SEARCH_RULES: FieldRules = {
  text: text(SEARCH_LIMITS.characters),
  limit: v.pipe(numberBetween(1, SEARCH_LIMITS.hits), v.transform(Math.floor)),
};

function search(event: RequestEvent): void {
  const request = readFields<Partial<SearchRequest>>(SEARCH_RULES, readJson(event));
  const typed = request.text ?? refuseFields({ text: 'Give the text to search for.' });
  const ids = findPeople(event.app, typed, request.limit ?? SEARCH_LIMITS.usualHits);
  sendJsonText(event, selectText(event.app, hitsSql(event.app), { ids: JSON.stringify(ids) }));
}

/** Both are POST, so that what was typed stays out of URLs and request logs. */
export const searchRoutes: Route[] = [
  { method: 'POST', path: LIBRARY_API.search, roles: STAFF, handle: search },
  { method: 'POST', path: LIBRARY_API.lookalikes, roles: STAFF, handle: lookalikes },
];
