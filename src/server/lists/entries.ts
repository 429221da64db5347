// Who has each tag and each custom answer. Both are stored as JSON, so finding a rare one would read everyone's.
import type { Condition } from '@/domain/query';
import type { QuerySql } from './querySql';

const LONGEST_ENTRY = 100;

/** In lower case, since the records API's `~` is blind to the case of A to Z. */
const entriesOf = (row: string): string => `
  SELECT field, lower(key), lower(entry), ${row}.id FROM (
    SELECT 'tags' AS field, '' AS key, value AS entry FROM json_each(${row}.tags)
    UNION ALL SELECT 'custom', key, value FROM json_each(${row}.custom))
  WHERE length(entry) <= ${LONGEST_ENTRY}`;

const ADD = `INSERT INTO _entries ${entriesOf('NEW')} ON CONFLICT DO NOTHING`;
const REMOVE = `DELETE FROM _entries WHERE (field, key, entry, profile) IN (${entriesOf('OLD')})`;

export const ENTRY_TRIGGERS = {
  entries_added: `AFTER INSERT ON profiles BEGIN ${ADD}; END`,
  entries_changed: `AFTER UPDATE ON profiles WHEN NEW.tags IS NOT OLD.tags OR NEW.custom IS NOT OLD.custom
    BEGIN ${REMOVE}; ${ADD}; END`,
  entries_removed: `AFTER DELETE ON profiles BEGIN ${REMOVE}; END`,
};

/** A query for the ids of all the profiles that meet the condition, if it asks for an entry that is kept here. */
export function holdersOf(condition: Condition, sql: QuerySql): string | undefined {
  if (!('op' in condition) || condition.op !== 'has' || condition.as) return undefined;
  const { field, key, value } = condition;
  if (field !== (key === undefined ? 'tags' : 'custom') || value.length > LONGEST_ENTRY) return undefined;
  return `SELECT profile FROM _entries
    WHERE field = '${field}' AND key = lower(${sql.bind(key ?? '')}) AND entry = lower(${sql.bind(value)})`;
}
