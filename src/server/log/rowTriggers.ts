import type { Change } from '@/domain/collectionDefinition';
import { type CollectionName, COLLECTIONS } from '@/domain/collections';
import { eventType } from '@/domain/event';
import type { Field } from '@/server/pocketbase';
import { rowSql } from '@/server/rows';
import { NOW } from '@/server/sql';
import { CONSEQUENCES, COUNTERS } from './definitions';

const SIDES: Record<Change, string[]> = { create: ['NEW'], update: ['NEW', 'OLD'], delete: ['OLD'] };

const OPERATIONS: Record<Change, string> = { create: 'INSERT', update: 'UPDATE', delete: 'DELETE' };

/** SQL for an event's `counts`: the new row counts up, the old row down, and what cancels out is left out. */
function countsSql(collection: CollectionName, change: Change): string {
  const terms = Object.entries(COUNTERS)
    .filter(([, counter]) => counter.collection === collection)
    .flatMap(([name, { when, at }]) =>
      SIDES[change].map((row) => {
        const minute = at ? `unixepoch(${row}."${at}") / 60` : 'NULL';
        const step = row === 'NEW' ? 1 : -1;
        return `SELECT '${name}' AS name, ${minute} AS minute, ${step} AS step WHERE ${when?.(row) ?? 'true'}`;
      }),
    )
    .join(' UNION ALL ');
  if (!terms) return `'[]'`;
  const net = `SELECT name, minute, sum(step) AS step FROM (${terms}) GROUP BY name, minute HAVING sum(step) != 0`;
  return `(SELECT json_group_array(json_array(name, minute, step)) FROM (${change === 'update' ? net : terms}))`;
}

function isUnchanged(field: Field): string {
  const columns = SIDES.update.map((row) => `${row}."${field.getName()}"`);
  // The records API reads SQL's NULL as JSON's null, and stores the latter when it is sent back.
  return columns
    .map((column) => (field.type() === 'json' ? `nullif(${column}, 'null')` : column))
    .join(' IS ');
}

function sideSql(fields: readonly Field[], change: Change, row: string): string {
  if (!SIDES[change].includes(row)) return 'NULL';
  if (change !== 'update') return rowSql(fields, row);
  // No field is called "-", so that path removes nothing.
  const unchanged = fields.map((field) => `iif(${isUnchanged(field)}, '$.${field.getName()}', '$."-"')`);
  return `json_remove(${rowSql(fields, row)}, ${unchanged.join(', ')})`;
}

/** The trigger that logs one kind of change to one collection, whoever makes it and however. */
export function rowTrigger(collection: CollectionName, change: Change, fields: readonly Field[]): string {
  const row = change === 'delete' ? 'OLD' : 'NEW';
  const people = COLLECTIONS[collection].people.map((field) => `${row}."${field}"`);
  const logEvent = `
    INSERT INTO events (id, seq, tag, type, at, record, people, actor, batch, counts, data, "before")
    SELECT printf('%015d', next.seq), next.seq, lower(hex(randomblob(6))), '${eventType(collection, change)}', ${NOW},
      ${row}.id, json_array(${people.join(', ')}), context.actor, context.batch, ${countsSql(collection, change)},
      ${sideSql(fields, change, 'NEW')}, ${sideSql(fields, change, 'OLD')}
    FROM (SELECT coalesce(max(seq), 0) + 1 AS seq FROM events) AS next, _log_context AS context`;
  const statements = [logEvent, ...(CONSEQUENCES[collection]?.[change] ?? [])];
  const when = change === 'update' ? `WHEN NOT (${fields.map(isUnchanged).join(' AND ')})` : '';
  return `AFTER ${OPERATIONS[change]} ON ${collection} ${when} BEGIN ${statements.join(';')}; END`;
}
