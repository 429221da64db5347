// What a guest sends, within its limits.
import { JOIN_PHOTOS } from '@/domain/applications';
import { jpegSize } from '@/domain/jpegSize';
import type { Values } from '@/domain/values';
import { JOIN_TEXT_BYTES } from '@/protocol/applications';
import { parseBody } from '@/server/http';
import { pb, type RequestEvent } from '@/server/pocketbase';
import { newPhotoName } from '@/server/profiles/photoNames';
import { refuse, refuseFields } from '@/server/refusals';

interface Upload {
  size: number;
  open(): { close(): void };
}

export interface Photo {
  name: string;
  upload: Upload;
}

function bytesOf(upload: Upload): ArrayLike<number> {
  const file = upload.open();
  try {
    return pb.toBytes(file);
  } finally {
    file.close();
  }
}

export function checkPhotos(uploads: readonly Upload[]): Photo[] {
  const { most, bytes, longestSide } = JOIN_PHOTOS;
  if (uploads.length > most) refuseFields({ photos: `Send at most ${most} photos.` });
  return uploads.map((upload) => {
    if (upload.size > bytes) refuseFields({ photos: `A photo has at most ${bytes / 1024 / 1024} MB.` });
    const size = jpegSize(bytesOf(upload));
    if (!size || Math.max(size.width, size.height) > longestSide)
      refuseFields({ photos: `A photo must be a JPEG of at most ${longestSide} pixels a side.` });
    return { name: newPhotoName('.jpg'), upload };
  });
}

export function readUpload({ request }: RequestEvent): { sent: Values; uploads: Upload[] } {
  const isForm = request.header.get('Content-Type').startsWith('multipart/form-data');
  const text = isForm
    ? (request as unknown as { formValue(name: string): string }).formValue('application')
    : pb.toString(request.body);
  if (isForm && !text) refuse(400, 'The form needs its JSON in the field "application".');
  if (text.length > JOIN_TEXT_BYTES)
    refuse(413, `This is too long. Send at most ${JOIN_TEXT_BYTES / 1024} kB, apart from photos.`);
  return { sent: parseBody(text), uploads: Array.from(request.multipartForm?.file.photos ?? []) as Upload[] };
}
