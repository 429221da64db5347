// Deleting a row only unlinks its bytes. `secure_delete` would not do: it misses what was overwritten or deleted
// while it was off, and the stale copies that a page keeps when its cells move. So the file is written anew.
import { type App, pb } from '@/server/pocketbase';

/** The one connection that writes to a database. */
export type Connection = ReturnType<App['db']>;

const CHECKPOINT_TRIES = 3;

function hasRow(database: Connection, query: string): boolean {
  const result = new pb.DynamicModel({ found: 0 });
  database.newQuery(`SELECT EXISTS (${query}) AS found`).one(result);
  return result.found === 1;
}

/** The query planner keeps samples of each index's keys, such as names and addresses. */
export function forgetSamples(database: Connection): void {
  if (hasRow(database, `SELECT 1 FROM sqlite_master WHERE name = 'sqlite_stat4'`))
    database.newQuery('DELETE FROM sqlite_stat4').execute();
}

/** False when a reader is in the way. */
function emptyWriteAheadLog(database: Connection): boolean {
  const result = new pb.DynamicModel({ busy: 0, log: 0, checkpointed: 0 });
  database.newQuery('PRAGMA wal_checkpoint(TRUNCATE)').one(result);
  return !result.busy;
}

export function rewriteFile(database: Connection): void {
  try {
    // PocketBase keeps temporary data in memory, which here would be the whole database.
    database.newQuery('PRAGMA temp_store = FILE; VACUUM').execute();
  } catch (error) {
    // On a full disk, this gives back the room that the half-written copy took.
    emptyWriteAheadLog(database);
    throw error;
  } finally {
    database.newQuery('PRAGMA temp_store = MEMORY').execute();
  }
  for (let tries = 0; tries < CHECKPOINT_TRIES; tries += 1) if (emptyWriteAheadLog(database)) return;
  throw new Error('a long read holds on to the old pages');
}
