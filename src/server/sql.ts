// Results cross from Go to JavaScript as one JSON text, which is many times cheaper than row by row.
import { type App, type Parameters, pb } from './pocketbase';

/** Gives the number of rows that the statement itself changed. Values go in as `{:name}` parameters. */
export const execute = (app: App, sql: string, parameters: Parameters = {}): number =>
  app.db().newQuery(sql).bind(parameters).execute().rowsAffected();

/** The value of one SQL expression, as text. A single statement reads at a single instant. */
export function selectText(app: App, expression: string, parameters: Parameters = {}): string {
  const result = new pb.DynamicModel({ value: '' });
  app.db().newQuery(`SELECT coalesce((${expression}), '') AS value`).bind(parameters).one(result);
  return result.value;
}

export const selectNumber = (app: App, expression: string, parameters?: Parameters): number =>
  Number(selectText(app, expression, parameters));

/** The value of an expression that gives JSON; undefined when it gives nothing. */
export function selectJson<Value>(app: App, expression: string, parameters?: Parameters): Value | undefined {
  const text = selectText(app, expression, parameters);
  return text ? (JSON.parse(text) as Value) : undefined;
}

/** Every value of a query with one column of text or numbers. */
export const selectColumn = <Value>(app: App, query: string, parameters?: Parameters): Value[] =>
  selectJson<Value[]>(
    app,
    `WITH found(value) AS (${query}) SELECT json_group_array(value) FROM found`,
    parameters,
  ) ?? [];

/** SQL for the time of a write, spelled as PocketBase spells it. A read passes in `nowMs` instead. */
export const NOW = `strftime('%Y-%m-%d %H:%M:%fZ', 'now', (SELECT clockShift FROM _log_context))`;

export const DATABASE_BYTES = 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size';

/** SQL for a new record id. */
export const NEW_ID = 'substr(lower(hex(randomblob(8))), 1, 15)';

/** For our own constants. What a user sent goes in as a parameter. */
export const quoted = (text: string): string => `'${text.replace(/'/g, "''")}'`;

export const among = (words: readonly string[]): string => `IN (${words.map(quoted).join(', ')})`;

/** SQLite has only 1 and 0, which JSON would carry as numbers. */
export const jsonBoolean = (condition: string): string => `json(iif(${condition}, 'true', 'false'))`;

/** The body of a trigger that refuses the change. */
export const abortWith = (reason: string): string => `BEGIN SELECT RAISE(ABORT, ${quoted(reason)}); END`;
