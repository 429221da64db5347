// A write may have waited on a tablet through a merge. What it names then stands for what took its place.
import { type CollectionName, COLLECTIONS } from '@/domain/collections';
import { type Id, ID_PATTERN } from '@/domain/ids';
import type { Values } from '@/domain/values';
import type { App } from '@/server/pocketbase';
import { selectJson, selectText } from '@/server/sql';

/** The rows that their people have only one of, so that a merge lets one absorb another. */
const ONE_EACH: readonly CollectionName[] = ['attendees', 'customers', 'matches', 'suggestions', 'swipes'];

const PEOPLE_FIELDS = Object.values(COLLECTIONS)
  .flatMap(({ people }): readonly string[] => people)
  .filter((field) => field !== 'id');

/** What each field of a row or a request names. Not a merge's `twin`: that would delete someone whom nobody chose. */
const NAMED_BY: Partial<Record<string, CollectionName>> = {
  ...Object.fromEntries(
    [...PEOPLE_FIELDS, 'neverIntroduce', 'survivor', 'a', 'b'].map((field) => [field, 'profiles']),
  ),
  customer: 'customers',
  customers: 'customers',
  match: 'matches',
  suggestion: 'suggestions',
};

/** No rule takes a longer list, so none is worth looking through. */
const LONGEST_LIST = 1000;

const SURVIVORS = `
  SELECT json_group_object(twin, profile) FROM json_each({:ids}) CROSS JOIN merges ON twin = value
  WHERE NOT EXISTS (SELECT 1 FROM profiles WHERE id = twin)`;

const survivorsAmong = (app: App, ids: readonly unknown[]): Partial<Record<Id, Id>> =>
  selectJson<Record<Id, Id>>(app, SURVIVORS, { ids: JSON.stringify(ids) }) ?? {};

/** The row between the same people as the deleted one, now that one of them is merged into someone else. */
function absorberOf(app: App, collection: CollectionName, id: Id): Id | undefined {
  const { noun, people: fields } = COLLECTIONS[collection];
  const lastKnown = `SELECT "before" FROM events WHERE type = {:type} AND record = {:id} ORDER BY seq DESC LIMIT 1`;
  const query = `SELECT (${lastKnown}) WHERE NOT EXISTS (SELECT 1 FROM ${collection} WHERE id = {:id})`;
  const gone = selectJson<Values>(app, query, { type: `${noun}.deleted`, id });
  if (!gone) return undefined;
  const before = fields.map((field) => String(gone[field]));
  const survivors = survivorsAmong(app, before);
  if (Object.keys(survivors).length === 0) return undefined;
  const people = before.map((person) => survivors[person] ?? person);
  if (collection === 'matches') people.sort();
  const [columns, key] =
    collection === 'attendees'
      ? [
          [...fields, 'evening'],
          [...people, gone.evening],
        ]
      : [fields, people];
  const same = columns.map((column, index) => `${column} = {:key} ->> ${index}`).join(' AND ');
  return (
    selectText(app, `SELECT id FROM ${collection} WHERE ${same}`, { key: JSON.stringify(key) }) || undefined
  );
}

/** The id itself, unless a merge has put another row in its place. */
export function successorOf(app: App, collection: CollectionName, id: Id): Id {
  if (collection === 'profiles') return survivorsAmong(app, [id])[id] ?? id;
  return (ONE_EACH.includes(collection) && absorberOf(app, collection, id)) || id;
}

/** Those fields of `sent` that name something merged away, with what took its place. `also` names further fields. */
export function followMerges(app: App, sent: Values, also: typeof NAMED_BY = {}): Values {
  const named = (field: string): CollectionName | undefined => also[field] ?? NAMED_BY[field];
  const fields = Object.keys(sent).filter(
    (field) => named(field) && sent[field] && [sent[field]].flat().length <= LONGEST_LIST,
  );
  const people = fields.flatMap((field) => (named(field) === 'profiles' ? sent[field] : []));
  const survivors = people.length > 0 ? survivorsAmong(app, people) : {};
  const followed: Values = {};
  for (const field of fields) {
    const collection = named(field) as CollectionName;
    const ids = [sent[field]].flat();
    const successors = ids.map((id) => {
      if (typeof id !== 'string' || !ID_PATTERN.test(id)) return id;
      return collection === 'profiles' ? (survivors[id] ?? id) : successorOf(app, collection, id);
    });
    if (successors.some((id, index) => id !== ids[index]))
      followed[field] = Array.isArray(sent[field]) ? [...new Set(successors)] : successors[0];
  }
  return followed;
}
