import { EDITORS, OWNERS, type Role } from '@/domain/account';
import type { AnyRow } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { id, listOfValues } from '@/domain/validation/rules';
import { changesBetween, type Values } from '@/domain/write';
import { LIBRARY_API, MOST_BULK_ROWS } from '@/protocol/profiles';
import { AMONG_IDS } from '@/server/bulk';
import { authorise, type Caller } from '@/server/caller';
import { nowAt } from '@/server/clock';
import { customerRules } from '@/server/desk/customerRules';
import { matchRules } from '@/server/desk/matchRules';
import { isObject, readAll, readFields, readJson, sendJsonText } from '@/server/http';
import type { Route } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { rowOf, updateRow } from '@/server/rows';
import { selectText } from '@/server/sql';
import { profileRules } from '@/server/profiles/profileRules';
import { commitOnce } from '@/server/writes/receipts';
import { suggestionRules } from '@/server/suggestions/suggestionRules';
import { swipeRules } from '@/server/swipes/swipeRules';
import type { WriteContext, WriteRules } from '@/server/writes/writeRules';

interface BulkList {
  rules: WriteRules;
  /** The fields that can be given one value for many rows. */
  settable: readonly string[];
  deleters: readonly Role[];
  /** A row that is where the change would take it, and would only lose something by it. */
  leaves?(stored: AnyRow, wanted: Values): boolean;
}

const LISTS: readonly BulkList[] = [
  { rules: profileRules, settable: ['status', 'tags'], deleters: OWNERS },
  { rules: customerRules, settable: ['status'], deleters: OWNERS },
  { rules: suggestionRules, settable: ['status'], deleters: EDITORS },
  { rules: swipeRules, settable: [], deleters: EDITORS },
  {
    rules: matchRules,
    settable: ['stage', 'endReason', 'endNote'],
    deleters: OWNERS,
    leaves: (stored, { stage }) => stored.stage === stage,
  },
];

const readIds = (body: Values): Id[] =>
  readAll<{ ids: Id[] }>({ ids: listOfValues(id, MOST_BULK_ROWS) }, body).ids;

/** Tags are added to and taken from the list as it is now, so that nobody's other tags are lost. */
function wantedFor(row: AnyRow, { set, addTag, removeTag }: Values): Values {
  const tags = (row.tags ?? []) as unknown[];
  if (addTag !== undefined) return { tags: [...tags, addTag] };
  if (removeTag !== undefined) return { tags: tags.filter((tag) => tag !== removeTag) };
  return isObject(set) ? set : refuseFields({ set: 'Give set, addTag, removeTag or delete.' });
}

function change(app: App, caller: Caller, list: BulkList, stored: AnyRow, body: Values): void {
  const { rules, settable } = list;
  const wanted = wantedFor(stored, body);
  const other = Object.keys(wanted).find((field) => !settable.includes(field));
  if (other) refuseFields({ [other]: 'Cannot be changed for many rows at once.' });
  const values = readFields(rules.fields, wanted);
  if (list.leaves?.(stored, values)) return;
  const row = { ...stored, ...values };
  const context = { app, caller, now: nowAt(app), row, stored } as unknown as WriteContext<never>;
  const changes = changesBetween(stored, { ...values, ...rules.review?.(context) });
  updateRow(app, rules.collection, stored.id, changes.values);
  rules.afterSave?.({ ...context, row: { ...stored, ...changes.values } as never });
}

function bulk(event: RequestEvent, caller: Caller): void {
  const body = readJson(event);
  const list =
    LISTS.find(({ rules }) => rules.collection === body.collection) ??
    refuseFields({ collection: 'Must be profiles, customers, suggestions, swipes or matches.' });
  const ids = readIds(body);
  if (body.delete === true) authorise(event, list.deleters);
  commitOnce(event, caller, (app) => {
    const records = app.findRecordsByIds(list.rules.collection, ids);
    for (const record of records) {
      const row = rowOf(record) as never;
      if (body.delete !== true) change(app, caller, list, row, body);
      else {
        list.rules.beforeDelete?.({ app, caller, now: nowAt(app), row, stored: row });
        app.delete(record);
      }
    }
    return { rows: records.length };
  });
}

const countOf = (table: string, ...fields: string[]): string =>
  `'${table}', (SELECT count(*) FROM ${table} WHERE ${fields.map((field) => `${field} ${AMONG_IDS}`).join(' OR ')})`;

const BELONGINGS = `json_object(
  ${countOf('customers', 'profile')}, ${countOf('suggestions', 'profile', 'candidate')},
  ${countOf('swipes', 'swiper', 'target')}, ${countOf('matches', 'profileA', 'profileB')},
  ${countOf('notes', 'profile')},
  'photos', (SELECT coalesce(sum(json_array_length(photos)), 0) FROM profiles WHERE id ${AMONG_IDS}))`;

function belongings(event: RequestEvent): void {
  const ids = JSON.stringify(readIds(readJson(event)));
  sendJsonText(event, selectText(event.app, BELONGINGS, { ids }));
}

export const bulkRoutes: Route[] = [
  { method: 'POST', path: LIBRARY_API.bulk, roles: EDITORS, handle: bulk },
  { method: 'POST', path: LIBRARY_API.belongings, roles: OWNERS, handle: belongings },
];
