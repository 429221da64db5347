import { type AnyRow, type CollectionName, COLLECTIONS, type Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { type App, type Field, type Parameters, pb, type StoredRecord } from './pocketbase';
import { jsonBoolean, selectJson } from './sql';

/** The fields that the records API gives. Hidden ones, such as password hashes, never leave the server. */
export function visibleFields(app: App, collection: CollectionName, cached = true): Field[] {
  const { fields } = cached
    ? app.findCachedCollectionByNameOrId(collection)
    : app.findCollectionByNameOrId(collection);
  return Array.from(fields).filter((field) => !field.getHidden());
}

/** The fields that events carry. */
export function loggedFields(app: App, collection: CollectionName, cached = true): Field[] {
  const { unlogged = [] } = COLLECTIONS[collection];
  return visibleFields(app, collection, cached).filter((field) => !unlogged.includes(field.getName()));
}

function valueSql(field: Field, row: string): string {
  const column = `${row}."${field.getName()}"`;
  if (field.type() === 'bool') return jsonBoolean(column);
  return ['json', 'geoPoint'].includes(field.type()) || field.isMultiple?.() ? `json(${column})` : column;
}

/** SQL for a row as the JSON that the records API would give for it. */
export const rowSql = (fields: readonly Field[], row: string): string =>
  `json_object(${fields.map((field) => `'${field.getName()}', ${valueSql(field, row)}`).join(', ')})`;

/** The rows that an SQL condition finds. It may end in ORDER BY and LIMIT. */
export function selectRows<Name extends CollectionName>(
  app: App,
  collection: Name,
  condition: string,
  parameters?: Parameters,
): Rows[Name][] {
  const row = rowSql(loggedFields(app, collection), 'found');
  const query = `SELECT json_group_array(${row}) FROM (SELECT * FROM ${collection} WHERE ${condition}) AS found`;
  return selectJson<Rows[Name][]>(app, query, parameters) ?? [];
}

export const rowOf = (record: StoredRecord): AnyRow => JSON.parse(pb.toString(record)) as AnyRow;

export function findRow<Name extends CollectionName>(
  app: App,
  collection: Name,
  id: Id,
): Rows[Name] | undefined {
  const [record] = app.findRecordsByIds(collection, [id]);
  return record && (rowOf(record) as unknown as Rows[Name]);
}
