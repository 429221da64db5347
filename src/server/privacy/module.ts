import * as v from 'valibot';
import { EDITORS, OWNERS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { type Contacts, type MergeRequest, MOST_ASKED, RIGHTS_API } from '@/domain/privacy/requests';
import { id, listOfValues, text } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { AMONG_IDS } from '@/server/bulk';
import type { Caller } from '@/server/caller';
import { action } from '@/server/desk/action';
import { readFields, readJson, sendJson, sendJsonText } from '@/server/http';
import type { Route, ServerModule } from '@/server/module';
import type { RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { insertRow, selectRows } from '@/server/rows';
import { selectColumn, selectText } from '@/server/sql';
import { commit } from '@/server/transaction';
import { dossierOf } from './dossier';
import { distinguish, DUPLICATES } from './duplicates';
import { erase, repeatErasures } from './erase';
import { findErased, keepListThroughRestore } from './erasureList';
import { merge } from './merge';

const MERGE_RULES = { survivor: id, twin: id, take: listOfValues(text(220), 200) };

/** Not `commitOnce`: its receipt would keep the dossier. */
function disclose(event: RequestEvent, caller: Caller): void {
  const wanted = { id: event.request.pathValue('id') };
  const profile = selectRows(event.app, 'profiles', 'id = {:id}', wanted)[0] ?? refuse(404, UNKNOWN_PERSON);
  const dossier = dossierOf(event.app, profile);
  commit(event.app, { actor: caller.id }, (app) =>
    insertRow(app, 'disclosures', { profile: profile.id, by: caller.id }),
  );
  sendJson(event, dossier);
}

function erasePerson(event: RequestEvent, caller: Caller): void {
  const profile = event.request.pathValue('id');
  erase(event.app, profile, caller.id);
  sendJson(event, { erased: profile });
}

/** An id that is in use again, as after a deliberate import, is not one to forget. */
function erasedRecords(event: RequestEvent): void {
  const { ids = [] } = readFields<{ ids?: Id[] }>({ ids: listOfValues(id, MOST_ASKED) }, readJson(event));
  const query = `SELECT id FROM _erased_records WHERE id ${AMONG_IDS} AND id NOT IN (SELECT id FROM profiles)`;
  sendJson(event, { ids: selectColumn(event.app, query, { ids: JSON.stringify(ids) }) });
}

const contact = v.optional(v.string('Must be text.'));

const CONTACTS = v.pipe(
  v.array(v.object({ ref: contact, email: contact, phone: contact }), 'Must be a list of people.'),
  v.maxLength(MOST_ASKED, `Must have at most ${MOST_ASKED} people.`),
);

function erasedPeople(event: RequestEvent): void {
  const { people = [] } = readFields<{ people?: Contacts[] }>({ people: CONTACTS }, readJson(event));
  sendJson(event, findErased(event.app, people));
}

const post = (path: string, roles: Route['roles'], handle: Route['handle']): Route => ({
  method: 'POST',
  path,
  roles,
  handle,
});

export const rights: ServerModule = {
  routes: [
    {
      method: 'GET',
      path: RIGHTS_API.duplicates,
      roles: EDITORS,
      handle: (event) => sendJsonText(event, selectText(event.app, DUPLICATES)),
    },
    action(RIGHTS_API.distinguish, (writer, body) =>
      distinguish(writer, readFields<{ a: Id; b: Id }>({ a: id, b: id }, body, 'a', 'b')),
    ),
    action(RIGHTS_API.merge, (writer, body) =>
      merge(writer, readFields<MergeRequest>(MERGE_RULES, body, 'survivor', 'twin')),
    ),
    post(RIGHTS_API.disclose, OWNERS, disclose),
    post(RIGHTS_API.erase, OWNERS, erasePerson),
    post(RIGHTS_API.erasedRecords, STAFF, erasedRecords),
    post(RIGHTS_API.erasedPeople, EDITORS, erasedPeople),
  ],
  hooks: [keepListThroughRestore],
  start: repeatErasures,
};
