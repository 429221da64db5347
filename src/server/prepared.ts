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
  };
}

interface Pools {
  concurrentDB(): Pool;
  nonconcurrentDB(): Pool & { builder: { executor(): { stmt(statement: GoStatement): GoStatement } } };
}

export const poolsOf = (app: App): Pools => app as unknown as Pools;

const { nullString } = pb as unknown as { nullString(): object };

/** Like `selectText`, outside a transaction. `query` is one of a fixed few, since each is kept for good. */
export function selectPrepared(app: App, query: string, parameters: Parameters = {}): string {
  let statement = app.store().get(query) as GoStatement | null;
  if (!statement) {
    const names = Object.keys(parameters);
    const numbered = query.replace(/\{:(\w+)\}/g, (_, name: string) => `?${names.indexOf(name) + 1}`);
    statement = poolsOf(app).concurrentDB().db().prepare(numbered);
    app.store().set(query, statement);
  }
  const result = nullString();
  statement.queryRow(...Object.values(parameters)).scan(result);
  return String(result);
}

/** Call it at start: inside a transaction it would wait for the connection that the transaction holds. */
export const prepareWrite = (app: App, sql: string): void =>
  app.store().set(sql, poolsOf(app).nonconcurrentDB().db().prepare(sql));

/** False, with nothing done, unless `sql` was prepared and `app` is a transaction. */
export function executePrepared(app: App, sql: string, values: readonly unknown[]): boolean {
  const statement = app.store().get(sql) as GoStatement | null;
  if (!statement || !app.isTransactional()) return false;
  const transaction = poolsOf(app).nonconcurrentDB().builder.executor();
  transaction.stmt(statement).exec(...values);
  return true;
}
