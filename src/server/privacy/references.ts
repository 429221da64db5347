// What refers to a profile, read from the schema, so that a collection added later is not overlooked.
import { type AnyRow, COLLECTION_NAMES, type CollectionName, definitionOf } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { CollectionSchema } from '@/domain/schema';
import { searchable } from '@/domain/search';
import { changesBetween, type Values } from '@/domain/values';
import { AMONG_IDS } from '@/server/bulk';
import { type App, pb } from '@/server/pocketbase';
import { derivedFields } from '@/server/profiles/profileRules';
import { rowSql, selectRows } from '@/server/rows';
import { execute, selectJson } from '@/server/sql';

export interface Referrer {
  name: string;
  /** The fields that name one profile. */
  people: string[];
  /** Those, and its relations to any other row. */
  references: string[];
  /** Relations to several profiles. */
  lists: string[];
}

/** In the order of `COLLECTIONS`, and then the collections that an admin has added. */
export function referrersOf(app: App): Referrer[] {
  const schema = JSON.parse(pb.toString(app.findAllCollections())) as CollectionSchema[];
  const profiles = app.findCachedCollectionByNameOrId('profiles').id;
  const placeOf = ({ name }: Referrer): number =>
    definitionOf(name) ? COLLECTION_NAMES.indexOf(name as CollectionName) : COLLECTION_NAMES.length;
  return schema
    .filter(({ name, type }) => type === 'base' && name !== 'profiles')
    .map(({ name, fields = [] }): Referrer => {
      const relations = (several: boolean, to?: string): string[] =>
        fields
          .filter((field) => field.type === 'relation' && Number(field.maxSelect) > 1 === several)
          .filter((field) => !to || field.collectionId === to)
          .map((field) => field.name);
      const declared = definitionOf(name)?.people ?? [];
      const people = [...new Set([...declared, ...relations(false, profiles)])];
      const references = [...new Set([...people, ...relations(false)])];
      return { name, people, references, lists: relations(true, profiles) };
    })
    .filter(({ references, lists }) => references.length + lists.length > 0)
    .sort((a, b) => placeOf(a) - placeOf(b));
}

/** Like `selectRows`, for any collection. */
export function rowsWhere(app: App, name: string, condition: string, parameters = {}): AnyRow[] {
  const fields = Array.from(app.findCachedCollectionByNameOrId(name).fields).filter(
    (one) => !one.getHidden(),
  );
  const found = `SELECT * FROM "${name}" WHERE ${condition}`;
  const query = `SELECT json_group_array(${rowSql(fields, 'found')}) FROM (${found}) AS found`;
  return selectJson<AnyRow[]>(app, query, parameters) ?? [];
}

/** A condition: one of the fields holds one of the ids in the parameter `ids`. */
export const namesOneOfIds = (fields: readonly string[]): string =>
  fields.map((field) => `"${field}" ${AMONG_IDS}`).join(' OR ') || 'false';

/** The rows that hold one of `ids` in one of `fields`, oldest first. */
export function rowsNaming(app: App, name: string, fields: readonly string[], ids: readonly Id[]): AnyRow[] {
  return rowsWhere(app, name, `${namesOneOfIds(fields)} ORDER BY rowid`, { ids: JSON.stringify(ids) });
}

function derivedFrom(name: string, row: Values): Values {
  if (name === 'profiles') return derivedFields(row as unknown as Profile);
  if (name === 'feedback') return { searchWords: [searchable(String(row.comment))] };
  return name === 'notes' ? { searchWords: [searchable(String(row.text))] } : {};
}

/** Writes what differs, in plain SQL: PocketBase would refuse the name of a file that it did not just receive. */
export function rewrite(app: App, name: string, stored: { id: Id }, wanted: object): void {
  const changes = changesBetween(stored, { ...wanted }).values;
  if (Object.keys(changes).length === 0) return;
  const values = { ...changes, ...derivedFrom(name, { ...stored, ...changes }) };
  const assignments = Object.keys(values).map((field) => `"${field}" = {:values} ->> '$."${field}"'`);
  execute(app, `UPDATE "${name}" SET ${assignments.join(', ')} WHERE id = {:id}`, {
    id: stored.id,
    values: JSON.stringify(values),
  });
}

/** With all that cascades from them. */
export function deleteRows(app: App, name: string, ids: readonly Id[]): void {
  for (const id of ids) for (const record of app.findRecordsByIds(name, [id])) app.delete(record);
}

/** The first half lets SQLite use the index of those who have such a list. */
const NEVER_MEETS = 'json_array_length(neverIntroduce) > 0 AND instr(neverIntroduce, {:gone})';

/** In everyone's never-introduce list, `successor` takes the place of `gone`. Without one, the place is dropped. */
export function replaceInNeverLists(app: App, gone: Id, successor?: Id): void {
  for (const profile of selectRows(app, 'profiles', NEVER_MEETS, { gone })) {
    const listed = new Set(profile.neverIntroduce.map((id) => (id === gone ? successor : id)));
    rewrite(app, 'profiles', profile, {
      neverIntroduce: [...listed].filter((id) => id && id !== profile.id),
    });
  }
}
