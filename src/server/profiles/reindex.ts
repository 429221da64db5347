import type { Id } from '@/domain/ids';
import { searchable, searchWordsOf } from '@/domain/search';
import type { App } from '@/server/pocketbase';
import { findRow } from '@/server/rows';
import { execute, selectColumn } from '@/server/sql';

const WORDS: Record<string, (app: App, id: Id) => string[] | undefined> = {
  profiles(app, id) {
    const profile = findRow(app, 'profiles', id);
    return profile && searchWordsOf(profile);
  },
  notes: (app, id) => [searchable(findRow(app, 'notes', id)?.text ?? '')],
  feedback: (app, id) => [searchable(findRow(app, 'feedback', id)?.comment ?? '')],
};

/** Indexes anew the rows that a migration has listed, which cannot use `searchable` itself. */
export function reindexOutdated(outer: App): void {
  outer.runInTransaction((app) => {
    for (const [collection, wordsOf] of Object.entries(WORDS)) {
      const listed = 'SELECT record FROM _search_outdated WHERE collection = {:collection}';
      for (const id of selectColumn<Id>(app, listed, { collection }))
        execute(app, `UPDATE ${collection} SET searchWords = {:words} WHERE id = {:id}`, {
          id,
          words: JSON.stringify(wordsOf(app, id) ?? []),
        });
    }
    execute(app, 'DELETE FROM _search_outdated');
  });
}
