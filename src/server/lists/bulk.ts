import { EDITORS, OWNERS, type Role } from '@/domain/account';
import type { AnyRow, CollectionName } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { id, listOfValues, oneOf } from '@/domain/validation/rules';
import { changesBetween, type Values } from '@/domain/values';
import { LONG_LISTS, type LongList, MOST_BULK_ROWS } from '@/protocol/lists';
import { hasRole } from '@/server/caller';
import { isObject, readAll, readFields } from '@/server/http';
import { followMerges } from '@/server/privacy/successors';
import { refuse, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { deleteRow, updateRow } from '@/server/writes/save';
import { rulesOf, type Writer } from '@/server/writes/writeRules';

interface BulkList {
  /** The fields that can be given one value for many rows. */
  settable: readonly string[];
  deleters: readonly Role[];
  /** A row that is where the change would take it, and would only lose something by it. */
  leaves?(stored: AnyRow, wanted: Values): boolean;
}

const LISTS: Record<LongList, BulkList> = {
  profiles: { settable: ['status', 'tags'], deleters: OWNERS },
  customers: { settable: ['status'], deleters: OWNERS },
  suggestions: { settable: ['status'], deleters: EDITORS },
  swipes: { settable: [], deleters: EDITORS },
  matches: {
    settable: ['stage', 'endReason', 'endNote'],
    deleters: OWNERS,
    leaves: (stored, { stage }) => stored.stage === stage,
  },
};

/** Tags are added to and taken from the list as it is now, so that nobody's other tags are lost. */
function wantedFor(row: AnyRow, { set, addTag, removeTag }: Values): Values {
  const tags = (row.tags ?? []) as unknown[];
  if (addTag !== undefined) return { tags: [...tags, addTag] };
  if (removeTag !== undefined) return { tags: tags.filter((tag) => tag !== removeTag) };
  return isObject(set) ? set : refuseFields({ set: 'Give set, addTag, removeTag or delete.' });
}

/** False when the row is left alone. */
function change(writer: Writer, collection: LongList, stored: AnyRow, sent: Values): boolean {
  const { settable, leaves } = LISTS[collection];
  const wanted = wantedFor(stored, sent);
  const other = Object.keys(wanted).find((field) => !settable.includes(field));
  if (other) refuseFields({ [other]: 'Cannot be changed for many rows at once.' });
  const { values } = changesBetween(stored, readFields(rulesOf(collection).fields, wanted));
  if (Object.keys(values).length === 0 || leaves?.(stored, wanted)) return false;
  updateRow(writer, collection, stored.id, values);
  return true;
}

const RULES = { collection: oneOf(LONG_LISTS), ids: listOfValues(id, MOST_BULK_ROWS) };

/** `rows` counts those that it changed. */
export function bulk(writer: Writer, asked: Values): { rows: number } {
  // A change goes to whoever took a merged twin's place. A deletion must not.
  const named = { ids: asked.collection as CollectionName };
  const sent = asked.delete ? asked : { ...asked, ...followMerges(writer.app, asked, named) };
  const { collection, ids } = readAll<{ collection: LongList; ids: Id[] }>(RULES, sent);
  const deletes = sent.delete === true;
  if (deletes && !hasRole(writer.caller, LISTS[collection].deleters))
    refuse(403, 'Your role does not allow this.');
  let rows = 0;
  for (const wanted of ids) {
    // Read one by one, since a change to one row may change another.
    const stored = findRow(writer.app, collection, wanted) as AnyRow | undefined;
    if (stored && deletes) deleteRow(writer, collection, wanted);
    if (stored && (deletes || change(writer, collection, stored, sent))) rows += 1;
  }
  return { rows };
}
