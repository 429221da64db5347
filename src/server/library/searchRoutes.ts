import * as v from 'valibot';
import { STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { type Lookalike, phoneTail, SEARCH_LIMITS } from '@/domain/search';
import { checkFields, type FieldRules, numberBetween, text } from '@/domain/validation/rules';
import type { Values } from '@/domain/write';
import { LIBRARY_API, type LookalikesRequest, type SearchRequest } from '@/protocol/library';
import { readJson, sendJson, sendJsonText } from '@/server/http';
import type { Route } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { refuseAny, refuseFields } from '@/server/refusals';
import { loggedFields, rowSql, selectRows } from '@/server/rows';
import { selectColumn, selectText } from '@/server/sql';
import { anywhere, endOfPhone, matching, startOfName, termsOf, wholeName } from './searchIndex';

function readFields(event: RequestEvent, rules: FieldRules): Values {
  const { values, problems } = checkFields(rules, readJson(event));
  refuseAny(problems);
  return values;
}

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
  const request = readFields(event, SEARCH_RULES) as Partial<SearchRequest>;
  const typed = request.text ?? refuseFields({ text: 'Give the text to search for.' });
  const ids = findPeople(event.app, typed, request.limit ?? SEARCH_LIMITS.usualHits);
  sendJsonText(event, selectText(event.app, hitsSql(event.app), { ids: JSON.stringify(ids) }));
}

const LOOKALIKE_RULES: FieldRules = {
  id: text(15),
  name: text(200),
  email: text(254),
  phone: text(40),
  birthDate: text(40),
};
const NAMESAKES_READ = 200;
const LOOKALIKES_SHOWN = 3;
const SHORTEST_PHONE = 7;

function lookalikes(event: RequestEvent): void {
  const { app } = event;
  const typed = readFields(event, LOOKALIKE_RULES) as LookalikesRequest;
  const { name = '', email = '', phone = '', birthDate } = typed;
  const terms = termsOf(name);
  const byEmail = 'SELECT id FROM profiles WHERE email = {:email} LIMIT 10';
  const sharing = {
    // One word is a first name, which half the pool may share. A Chinese name is one term of several words.
    name: / ./.test(terms.join(' ').trim()) ? matching(app, wholeName(terms), NAMESAKES_READ) : [],
    email: email ? selectColumn<Id>(app, byEmail, { email: email.toLowerCase() }) : [],
    phone: phoneTail(phone).length >= SHORTEST_PHONE ? matching(app, endOfPhone(phone), 10) : [],
  };
  const ids = JSON.stringify(Object.values(sharing).flat());
  const others = selectRows(app, 'profiles', 'id IN (SELECT value FROM json_each({:ids}))', { ids });
  const items = others.flatMap((profile): Lookalike[] => {
    const shares = (['email', 'phone', 'name'] as const).filter((field) =>
      sharing[field].includes(profile.id),
    );
    const bothKnown = Boolean(birthDate && profile.birthDate);
    const sameBirth = bothKnown && birthDate === profile.birthDate;
    const isNamesake = shares[0] === 'name' && bothKnown && !sameBirth;
    if (profile.id === typed.id || isNamesake) return [];
    return [{ profile, shares: sameBirth ? [...shares, 'birthDate'] : shares }];
  });
  const weight = ({ shares }: Lookalike): number => shares.length + (shares[0] === 'name' ? 0 : 1);
  sendJson(event, { items: items.sort((a, b) => weight(b) - weight(a)).slice(0, LOOKALIKES_SHOWN) });
}

/** Both are POST, so that what was typed stays out of URLs and request logs. */
export const searchRoutes: Route[] = [
  { method: 'POST', path: LIBRARY_API.search, roles: STAFF, handle: search },
  { method: 'POST', path: LIBRARY_API.lookalikes, roles: STAFF, handle: lookalikes },
];
