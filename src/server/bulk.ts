// Many rows in one statement, which costs a small part of saving them one by one. Triggers still log each.
import type { CollectionName } from '@/domain/collections';
import type { App } from './pocketbase';
import { execute, NOW, quoted } from './sql';

const literal = (value: unknown): string =>
  typeof value === 'number'
    ? String(value)
    : quoted(typeof value === 'string' ? value : JSON.stringify(value));

/** `blank` names the columns, and holds our own constant for each that a row leaves out. */
export function insertAll(app: App, collection: CollectionName, blank: object, rowsJson: string): void {
  const columns = Object.entries(blank);
  const values = columns.map(([column, empty]) => `coalesce(value ->> '${column}', ${literal(empty)})`);
  if (rowsJson === '[]') return;
  execute(
    app,
    `INSERT INTO ${collection} (created, ${columns.map(([column]) => `"${column}"`).join(', ')})
     SELECT ${NOW}, ${values.join(', ')} FROM jsonb_each({:rows})`,
    { rows: rowsJson },
  );
}

/** Each row has its id, and the fields that change. */
export function updateAll(app: App, collection: CollectionName, rows: readonly object[]): void {
  const fields = new Set(rows.flatMap((row) => Object.keys(row)));
  fields.delete('id');
  const changes = [...fields].map((field) => `"${field}" = coalesce(sent.value ->> '${field}', "${field}")`);
  if (changes.length === 0) return;
  execute(
    app,
    `UPDATE ${collection} SET ${changes.join(', ')}
     FROM (SELECT value FROM jsonb_each({:rows})) AS sent WHERE ${collection}.id = sent.value ->> 'id'`,
    { rows: JSON.stringify(rows) },
  );
}

export const AMONG_IDS = 'IN (SELECT value FROM json_each({:ids}))';
