// PocketBase compiles each statement afresh, with every trigger that it could fire. For the two that run all
// the time, a swipe and a pull, that is most of their cost, so they go to Go's database/sql directly.
import { type App, type Parameters, pb } from './pocketbase';

interface GoStatement {
  exec(...values: unknown[]): unknown;
  queryRow(...values: unknown[]): { scan(into: object): void };
}

interface Pool {
  db(): {
    prepare(sql: string): GoStatement;
    setMaxOpenConns(count: number): void;
    setMaxIdleConns(count: number): void;
    setConnMaxIdleTime(nanoseconds: number): void;
  };
}

interface Pools {
  concurrentDB(): Pool;
  nonconcurrentDB(): Pool;
}

export const poolsOf = (app: App): Pools => app as unknown as Pools;

const { nullString } = pb as unknown as { nullString(): object };

/** `key` is one of a fixed few, since each statement is kept for good. */
function kept(app: App, key: string, prepare: () => GoStatement): GoStatement {
  const store = app.store();
  let statement = store.get(key) as GoStatement | null;
  if (!statement) store.set(key, (statement = prepare()));
  return statement;
}

/** Like `selectText`, outside a transaction. */
export function selectPrepared(app: App, query: string, parameters: Parameters = {}): string {
  const statement = kept(app, query, () => {
    const names = Object.keys(parameters);
    const numbered = query.replace(/\{:(\w+)\}/g, (_, name: string) => `?${names.indexOf(name) + 1}`);
    return poolsOf(app).concurrentDB().db().prepare(numbered);
  });
  const result = nullString();
  statement.queryRow(...Object.values(parameters)).scan(result);
  return String(result);
}

/** A transaction of its own. Inside another, it would wait for the connection that the other holds. */
export function executePrepared(app: App, sql: string, values: readonly unknown[]): void {
  kept(app, sql, () => poolsOf(app).nonconcurrentDB().db().prepare(sql)).exec(...values);
}
