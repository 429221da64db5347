import type { Id } from '@/domain/ids';
import { type App, pb } from '@/server/pocketbase';

interface Storage {
  exists(key: string): boolean;
  copy(from: string, to: string): void;
  deletePrefix(prefix: string): unknown[];
  uploadMultipart(upload: object, key: string): void;
  createThumb(from: string, to: string, size: string): void;
  delete(key: string): void;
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

/** How Go's image decoders fail, unlike a disk or a bucket. */
const UNDECODABLE = /format|JPEG|(?:png|webp|riff|vp8l?|flate|zlib):|EOF/;

/** The collections that hold photos. */
type Holder = 'profiles' | 'applications';

const folderOf = (app: App, record: Id, holder: Holder = 'profiles'): string =>
  `${app.findCachedCollectionByNameOrId(holder).id}/${record}/`;

/** A name without a file, as after a switch of storage, has nothing to copy. */
export function copyPhotos(app: App, names: readonly string[], from: Id, to: Id, fromHolder?: Holder): void {
  const [source, target] = [folderOf(app, from, fromHolder), folderOf(app, to)];
  withStorage(app, (storage) => {
    for (const name of names) if (storage.exists(source + name)) storage.copy(source + name, target + name);
  });
}

/**
 * Stores a photo as the profile form would: upright, at most 1,600 px, and without its metadata, which can say
 * where the person lives. False when the upload is no image.
 */
export function storePhoto(app: App, record: Id, name: string, upload: object, holder?: Holder): boolean {
  const key = folderOf(app, record, holder) + name;
  const original = `${key}.${pb.$security.randomString(8)}.upload`;
  let isStored = false;
  withStorage(app, (storage) => {
    storage.uploadMultipart(upload, original);
    try {
      storage.createThumb(original, key, '1600x1600f');
      isStored = true;
    } catch (error) {
      if (!UNDECODABLE.test(String(error))) throw error;
    } finally {
      storage.delete(original);
    }
  });
  return isStored;
}

/** With their thumbnails. */
export function deletePhotos(app: App, record: Id, names: readonly string[], holder?: Holder): void {
  const folder = folderOf(app, record, holder);
  withStorage(app, (storage) => {
    for (const name of names) {
      if (storage.exists(folder + name)) storage.delete(folder + name);
      storage.deletePrefix(`${folder}thumbs_${name}/`);
    }
  });
}

/** Thumbnails included. PocketBase would do this too, but in the background, and silently if it fails. */
export function deleteFiles(app: App, record: Id, holder?: Holder): void {
  withStorage(app, (storage) => {
    const folder = folderOf(app, record, holder);
    // A first failure may be only that PocketBase got to a file before us.
    const [failure] = storage.deletePrefix(folder).length > 0 ? storage.deletePrefix(folder) : [];
    if (failure) throw new Error(`The files of ${record} could not be deleted: ${JSON.stringify(failure)}`);
  });
}
