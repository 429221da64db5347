import * as v from 'valibot';
import { EDITORS, OWNERS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { type Contacts, type MergeRequest, MOST_ASKED, RIGHTS_API } from '@/domain/rights/requests';
import { missing } from '@/domain/validation/deskRules';
import { checkFields, type FieldRules, id, listOfValues, text } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { AMONG_IDS } from '@/server/bulk';
import type { Caller } from '@/server/caller';
import { nowAt } from '@/server/clock';
import type { Writer } from '@/server/desk/charges';
import { readJson, sendJson, sendJsonText } from '@/server/http';
import type { Route, ServerModule } from '@/server/module';
import type { RequestEvent } from '@/server/pocketbase';
import { refuse, refuseAny } from '@/server/refusals';
import { insertRow, selectRows } from '@/server/rows';
import { selectColumn, selectText } from '@/server/sql';
import { commit } from '@/server/transaction';
import { commitOnce } from '@/server/writes/receipts';
import { dossierOf } from './dossier';
import { distinguish, DUPLICATES } from './duplicates';
import { erase, repeatErasures } from './erase';
import { findErased, keepListThroughRestore } from './erasureList';
import { merge } from './merge';

function read<Request>(event: RequestEvent, rules: FieldRules, ...required: string[]): Request {
  const { values, problems } = checkFields(rules, readJson(event));
  refuseAny({ ...missing(values, ...required), ...problems });
  return values as Request;
}

const once = (event: RequestEvent, caller: Caller, work: (writer: Writer) => object): void =>
  commitOnce(event, caller, (app) => work({ app, caller, now: nowAt(app) }));

function mergeTwins(event: RequestEvent, caller: Caller): void {
  const rules = { survivor: id, twin: id, take: listOfValues(text(220), 200) };
  const request = read<MergeRequest>(event, rules, 'survivor', 'twin');
  once(event, caller, (writer) => merge(writer, request));
}

function keepApart(event: RequestEvent, caller: Caller): void {
  const pair = read<{ a: Id; b: Id }>(event, { a: id, b: id }, 'a', 'b');
  once(event, caller, (writer) => distinguish(writer, pair));
}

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
  const { ids = [] } = read<{ ids?: Id[] }>(event, { ids: listOfValues(id, MOST_ASKED) });
  const query = `SELECT id FROM _erased_records WHERE id ${AMONG_IDS} AND id NOT IN (SELECT id FROM profiles)`;
  sendJson(event, { ids: selectColumn(event.app, query, { ids: JSON.stringify(ids) }) });
}

const contact = v.optional(v.string('Must be text.'));

const CONTACTS = v.pipe(
  v.array(v.object({ ref: contact, email: contact, phone: contact }), 'Must be a list of people.'),
  v.maxLength(MOST_ASKED, `Must have at most ${MOST_ASKED} people.`),
);

function erasedPeople(event: RequestEvent): void {
  const { people = [] } = read<{ people?: Contacts[] }>(event, { people: CONTACTS });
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
    post(RIGHTS_API.distinguish, EDITORS, keepApart),
    post(RIGHTS_API.merge, EDITORS, mergeTwins),
    post(RIGHTS_API.disclose, OWNERS, disclose),
    post(RIGHTS_API.erase, OWNERS, erasePerson),
    post(RIGHTS_API.erasedRecords, STAFF, erasedRecords),
    post(RIGHTS_API.erasedPeople, EDITORS, erasedPeople),
  ],
  hooks: [keepListThroughRestore],
  start: repeatErasures,
};
