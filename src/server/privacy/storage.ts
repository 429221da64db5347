import type { Id } from '@/domain/ids';
import type { App } from '@/server/pocketbase';

interface Storage {
  exists(key: string): boolean;
  copy(from: string, to: string): void;
  deletePrefix(prefix: string): unknown[];
  close(): void;
}

/** The data folder's `storage`, or the S3 bucket in its place. */
function withStorage(app: App, work: (storage: Storage) => void): void {
  const storage = (app as unknown as { newFilesystem(): Storage }).newFilesystem();
  try {
    work(storage);
  } finally {
    storage.close();
  }
}

const folderOf = (app: App, record: Id): string =>
  `${app.findCachedCollectionByNameOrId('profiles').id}/${record}/`;

/** A name without a file, as after a switch of storage, has nothing to copy. */
export function copyPhotos(app: App, names: readonly string[], from: Id, to: Id): void {
  const [source, target] = [folderOf(app, from), folderOf(app, to)];
  withStorage(app, (storage) => {
    for (const name of names) if (storage.exists(source + name)) storage.copy(source + name, target + name);
  });
}

/** Thumbnails included. PocketBase would do this too, but in the background, and silently if it fails. */
export function deleteFiles(app: App, record: Id): void {
  withStorage(app, (storage) => {
    const folder = folderOf(app, record);
    // A first failure may be only that PocketBase got to a file before us.
    const [failure] = storage.deletePrefix(folder).length > 0 ? storage.deletePrefix(folder) : [];
    if (failure) throw new Error(`The files of ${record} could not be deleted: ${JSON.stringify(failure)}`);
  });
}
