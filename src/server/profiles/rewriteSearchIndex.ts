// Even with secure-delete, the keys that part the index's pages keep the beginnings of deleted words. Merging all
// of its segments makes the keys anew from the words that are left, and unlike `rebuild` it can go in steps.
import type { App } from '@/server/pocketbase';
import { execute, selectNumber } from '@/server/sql';

const PAGES_A_STEP = 200;

/** FTS5 leaves a lone segment as it is, so indexing one profile again gives it a second. */
const ADD_A_SEGMENT = 'UPDATE _search SET name = name WHERE rowid = (SELECT min(key) FROM _search_keys)';

/** False when there was nothing to merge. FTS5 tells that only by how many rows it changed. */
function mergeStep(outer: App, pages: number): boolean {
  let changed = 0;
  outer.runInTransaction((app) => {
    const before = selectNumber(app, 'total_changes()');
    execute(app, `INSERT INTO _search (_search, rank) VALUES ('merge', ${pages})`);
    changed = selectNumber(app, 'total_changes()') - before;
  });
  return changed > 1;
}

/** Call it outside a transaction, so that other writes go between the steps. */
export function rewriteSearchIndex(app: App): void {
  const isEmpty = execute(app, ADD_A_SEGMENT) === 0;
  if (isEmpty) return void execute(app, `INSERT INTO _search (_search) VALUES ('rebuild')`);
  // A negative number begins a merge of all segments, and a positive one goes on with it.
  let pages = -PAGES_A_STEP;
  while (mergeStep(app, pages)) pages = PAGES_A_STEP;
}
