import { definitionOf } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { App } from '@/server/pocketbase';
import { execute, selectJson } from '@/server/sql';
import { deleteRows, namesOneOfIds, type Referrer, rowsNaming } from './references';

/** One person can have thousands of these, and PocketBase takes some 10 ms to delete a row, while other writes wait. */
const NUMEROUS = ['suggestions', 'matches', 'swipes'];

const RELATIONS_TO = `
  SELECT json_group_array(json_array(source.name, field.value ->> 'name', field.value ->> 'maxSelect' > 1))
  FROM _collections AS source, json_each(source.fields) AS field
  WHERE source.type != 'view' AND field.value ->> 'collectionId' = {:collection}`;

/** In one statement. It leaves the rows that need PocketBase: those that may have files, or that others refer to. */
function deleteLoneRows(app: App, name: string, fields: readonly string[], people: readonly Id[]): void {
  const collection = app.findCachedCollectionByNameOrId(name);
  if (Array.from(collection.fields).some((field) => field.type() === 'file')) return;
  type Relation = [source: string, field: string, isList: number];
  const relations = selectJson<Relation[]>(app, RELATIONS_TO, { collection: collection.id }) ?? [];
  const isLone = relations.map(([source, field, isList]) =>
    isList
      ? `AND id NOT IN (SELECT listed.value FROM "${source}" AS source, json_each(source."${field}") AS listed)`
      : `AND id NOT IN (SELECT "${field}" FROM "${source}")`,
  );
  execute(app, `DELETE FROM ${name} WHERE (${namesOneOfIds(fields)}) ${isLone.join(' ')}`, {
    ids: JSON.stringify(people),
  });
}

/** Deletes every row that names one of the people and does not outlive an erasure. */
export function deleteTheirRows(app: App, referrers: readonly Referrer[], people: readonly Id[]): void {
  const isNumerous = ({ name }: Referrer): boolean => NUMEROUS.includes(name);
  // The numerous ones go first, or a contract would take its suggestions with it one by one.
  for (const referrer of [...referrers.filter(isNumerous), ...referrers.filter((one) => !isNumerous(one))]) {
    const { name } = referrer;
    const erasure = definitionOf(name)?.erasure ?? 'deleted';
    if (erasure === 'stays') continue;
    const fields = referrer.people.filter((field) => erasure === 'deleted' || field !== erasure.field);
    if (isNumerous(referrer)) deleteLoneRows(app, name, fields, people);
    deleteRows(
      app,
      name,
      rowsNaming(app, name, fields, people).map(({ id }) => id),
    );
  }
}
