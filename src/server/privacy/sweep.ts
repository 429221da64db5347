// What is left to do once an erasure is committed. It stays listed in `_unswept` until all of it is done, so
// whatever a crash or a full disk cuts short is done again.
import type { Id } from '@/domain/ids';
import { AMONG_IDS } from '@/server/bulk';
import type { App } from '@/server/pocketbase';
import { poolsOf } from '@/server/prepared';
import { rewriteSearchIndex } from '@/server/profiles/rewriteSearchIndex';
import { missingProfiles } from '@/server/profiles/unknownPeople';
import { execute, selectColumn } from '@/server/sql';
import { type Connection, forgetSamples, rewriteFile } from './databaseFile';
import { sweepRequestLog } from './requestLog';
import { deleteFiles } from './storage';

const writerOf = (app: App): Connection => poolsOf(app).nonconcurrentDB() as unknown as Connection;

const unsweptPeople = (app: App): Id[] => selectColumn(app, 'SELECT profile FROM _unswept');

/** Removes what a request could still reach: the people's files, and the request log's lines about them. */
export function sweepAnswers(app: App, people: readonly Id[] = unsweptPeople(app)): void {
  if (people.length === 0) return;
  for (const id of missingProfiles(app, people)) deleteFiles(app, id);
  forgetSamples(writerOf(app));
  sweepRequestLog(app, people);
}

/**
 * Removes all that a backup would copy, and holds up no write for long. After it, the person's bytes are only in
 * the unused space of data.db.
 */
export function sweepContents(app: App): void {
  if (unsweptPeople(app).length === 0) return;
  sweepAnswers(app);
  rewriteSearchIndex(app);
}

/** Finishes every erasure that is committed. Writes wait for as long as it takes to copy the database. */
export function sweepAll(app: App): void {
  const erasures = selectColumn<Id>(app, 'SELECT erasure FROM _unswept');
  if (erasures.length === 0) return;
  sweepContents(app);
  rewriteFile(writerOf(app));
  execute(app, `DELETE FROM _unswept WHERE erasure ${AMONG_IDS}`, { ids: JSON.stringify(erasures) });
}
