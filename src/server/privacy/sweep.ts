import type { Id } from '@/domain/ids';
import { AMONG_IDS } from '@/server/bulk';
import type { App } from '@/server/pocketbase';
import { missingProfiles } from '@/server/profiles/unknownPeople';
import { refuse } from '@/server/refusals';
import { execute, selectColumn } from '@/server/sql';
import { type Connection, rewriteFile } from './databaseFile';
import { sweepRequestLog } from './requestLog';
import { deleteFiles } from './storage';

/** Finishes the erasures that are committed. What a crash or a full disk cuts short is done at the next call. */
export function sweep(app: App): void {
  const ids = JSON.stringify(selectColumn<Id>(app, 'SELECT erasure FROM _unswept'));
  const people = selectColumn<Id>(app, `SELECT profile FROM _unswept WHERE erasure ${AMONG_IDS}`, { ids });
  if (people.length === 0) return;
  try {
    for (const id of missingProfiles(app, people)) deleteFiles(app, id);
    // Even with secure-delete, the keys that part the index's pages keep the beginnings of deleted words.
    execute(app, `INSERT INTO _search (_search) VALUES ('rebuild')`);
    rewriteFile((app as unknown as { nonconcurrentDB(): Connection }).nonconcurrentDB());
    sweepRequestLog(app, people);
  } catch (error) {
    const cause = (error as Error).message;
    refuse(503, `The person is erased, but traces may remain on the disk (${cause}). Send this again.`);
  }
  execute(app, `DELETE FROM _unswept WHERE erasure ${AMONG_IDS}`, { ids });
}
