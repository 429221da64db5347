import { ID_ALPHABET } from '@/domain/ids';
import type { Hook } from '@/server/module';
import { pb, type RecordEvent } from '@/server/pocketbase';

/** A file's name ends up in URLs, and a photo is often named after the person in it. */
export const newPhotoName = (extension: string): string =>
  `photo_${pb.$security.randomStringWithAlphabet(16, ID_ALPHABET)}${extension}`;

function rename(event: RecordEvent): void {
  for (const upload of event.record.getUnsavedFiles('photos')) {
    const [extension = ''] = /\.(jpe?g|png|webp)$/i.exec(upload.name) ?? [];
    upload.name = newPhotoName(extension.toLowerCase());
  }
  event.next();
}

export const photoNames: Hook[] = (['onRecordCreate', 'onRecordUpdate'] as const).map((on) => ({
  on,
  collections: ['profiles'],
  handle: rename,
}));
