// Where the lists are kept that a restore must not undo: in the data folder, and beside the backups.
import type { Backup } from '@/domain/system';
import { toInstant } from '@/domain/time';
import { BACKUPS_FOLDER, LASTING_LISTS } from '@/protocol/dataFolder';
import { type App, type Filesystem, pb } from '@/server/pocketbase';
import { replaceFile } from '@/server/system/disk';

/** The folder `backups`, or the S3 bucket in its place. */
export function withBackups<Result>(app: App, work: (backups: Filesystem) => Result): Result {
  const backups = app.newBackupsFilesystem();
  try {
    return work(backups);
  } finally {
    backups.close();
  }
}

/** PocketBase would offer the lists as backups too. */
export const listBackups = (app: App): Backup[] =>
  withBackups(app, (backups) =>
    Array.from(backups.list(''))
      .filter(({ key }) => !LASTING_LISTS.some((name) => key.startsWith(name)))
      .map(({ key, size, modTime }) => ({ key, size, modified: toInstant(modTime.unixMilli()) })),
  );

export function saveList(app: App, name: string, list: object): void {
  const text = JSON.stringify(list);
  // The data folder's comes last: it is the one that counts, so nothing may fail after it.
  replaceFile(`${app.dataDir()}/${BACKUPS_FOLDER}`, name, text);
  replaceFile(app.dataDir(), name, text);
}

/** Empty when backups are not in S3, or the bucket has no such list. */
export function readFromBucket(app: App, name: string): string {
  if (!app.settings().backups.s3.enabled) return '';
  return withBackups(app, (bucket) => {
    if (!bucket.exists(name)) return '';
    const reader = bucket.getReader(name);
    try {
      return pb.toString(reader, 2 ** 30);
    } finally {
      reader.close();
    }
  });
}
