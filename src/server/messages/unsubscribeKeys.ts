// The keys that sign links to unsubscribe. A backup from before there were any gets a new one when it is
// restored, so the earlier ones are kept beside it: mails that have left must go on working.
import type { App } from '@/server/pocketbase';
import { execute, selectColumn } from '@/server/sql';

/** The first signs new links. */
export const unsubscribeKeys = (app: App): string[] =>
  selectColumn(app, 'SELECT value FROM _unsubscribe_key ORDER BY rowid');

export function addUnsubscribeKeys(app: App, keys: readonly string[]): void {
  const add =
    'INSERT INTO _unsubscribe_key SELECT value FROM json_each({:keys}) EXCEPT SELECT value FROM _unsubscribe_key';
  execute(app, add, { keys: JSON.stringify(keys) });
}
