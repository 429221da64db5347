import * as v from 'valibot';
import { COLLECTION_NAMES } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import {
  type Contacts,
  type Dossier,
  type Erased,
  type ErasedPeople,
  MOST_ASKED,
} from '@/domain/privacy/requests';
import { id, listOfValues, oneOf, text } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { PRIVACY_API } from '@/protocol/privacy';
import { AMONG_IDS } from '@/server/bulk';
import { readFields } from '@/server/http';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { refuse } from '@/server/refusals';
import { type Call, JsonText, route } from '@/server/route';
import { selectRows } from '@/server/rows';
import { selectColumn, selectText } from '@/server/sql';
import { commit } from '@/server/transaction';
import { action } from '@/server/writes/action';
import { createRow } from '@/server/writes/save';
import { dossierOf } from './dossier';
import { distinguish, DUPLICATES } from './duplicates';
import { erase, repeatErasures } from './erase';
import { findErased } from './erasureList';
import { merge } from './merge';
import { pendingRewrite, rewriteIfTime, rewriteNow } from './pendingRewrite';
import { successorOf } from './successors';

const MERGE_FIELDS = { survivor: id, twin: id, take: listOfValues(text(220), 200) };

/** Not an `action`: its receipt would keep the dossier. */
function disclose({ event, app, caller }: Call): Dossier {
  const wanted = { id: event.request.pathValue('id') };
  const profile = selectRows(app, 'profiles', 'id = {:id}', wanted)[0] ?? refuse(404, UNKNOWN_PERSON);
  const dossier = dossierOf(app, profile);
  commit(app, caller, (writer) => createRow(writer, 'disclosures', { profile: profile.id, by: caller.id }));
  return dossier;
}

function erasePerson({ event, app, caller }: Call): Erased {
  const profile = event.request.pathValue('id');
  erase(app, profile, caller);
  return { erased: profile, rewrite: pendingRewrite(app) };
}

/** An id that is in use again, as after a deliberate import, is not one to forget. */
function erasedRecords({ app, sent }: Call<{ ids: readonly Id[] }>): { ids: Id[] } {
  const { ids = [] } = readFields({ ids: listOfValues(id, MOST_ASKED) }, sent);
  const query = `SELECT id FROM _erased_records WHERE id ${AMONG_IDS} AND id NOT IN (SELECT id FROM profiles)`;
  return { ids: selectColumn(app, query, { ids: JSON.stringify(ids) }) };
}

const contact = v.optional(v.string('Must be text.'));

const CONTACTS = v.pipe(
  v.array(v.object({ ref: contact, email: contact, phone: contact }), 'Must be a list of people.'),
  v.maxLength(MOST_ASKED, `Must have at most ${MOST_ASKED} people.`),
);

function erasedPeople({ app, sent }: Call<{ people: Contacts[] }>): ErasedPeople {
  const { people = [] } = readFields({ people: CONTACTS }, sent);
  return findErased(app, people);
}

export default {
  routes: [
    route(PRIVACY_API.duplicates, ({ app }) => new JsonText(selectText(app, DUPLICATES))),
    action(PRIVACY_API.distinguish, (writer, sent) =>
      distinguish(writer, readFields({ a: id, b: id }, sent, 'a', 'b')),
    ),
    action(PRIVACY_API.merge, (writer, sent) =>
      merge(writer, readFields(MERGE_FIELDS, sent, 'survivor', 'twin')),
    ),
    route(PRIVACY_API.successor, ({ app, sent }) => {
      const asked = readFields({ collection: oneOf(COLLECTION_NAMES), id }, sent, 'collection', 'id');
      return { id: successorOf(app, asked.collection, asked.id) };
    }),
    route(PRIVACY_API.disclose, disclose),
    route(PRIVACY_API.erase, erasePerson),
    route(PRIVACY_API.pendingRewrite, ({ app }) => pendingRewrite(app), quiet),
    route(PRIVACY_API.rewrite, ({ app }) => {
      rewriteNow(app);
      return pendingRewrite(app);
    }),
    route(PRIVACY_API.erasedRecords, erasedRecords),
    route(PRIVACY_API.erasedPeople, erasedPeople),
  ],
  jobs: [{ name: 'rewriteAfterErasure', schedule: '* * * * *', run: rewriteIfTime }],
  start: repeatErasures,
} satisfies ServerModule;
