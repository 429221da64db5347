// A photo that waits for approval lies in its profile's folder, unlisted. So no file route serves it, and an
// erasure takes it along with the others.
import type { Id } from '@/domain/ids';
import { jpegSize } from '@/domain/jpegSize';
import { MOST_PHOTOS, type Profile } from '@/domain/profile';
import { PHOTO_LIMITS } from '@/domain/requests';
import { id } from '@/domain/validation/rules';
import { GUEST } from '@/server/caller';
import { readAll } from '@/server/http';
import { type App, pb, type RequestEvent, type Upload } from '@/server/pocketbase';
import { deletePhotos, storePhoto } from '@/server/privacy/storage';
import { newPhotoName } from '@/server/profiles/photoNames';
import { refuse, refuseFields } from '@/server/refusals';
import type { Call } from '@/server/route';
import { findRow } from '@/server/rows';
import { commit } from '@/server/transaction';
import { holderOf } from './holder';
import { addRequest, requestsOf } from './requests';

const THUMB = '480x600';

/** Only ever the thumbnail: it is drawn anew, and so lacks the place and time that a camera writes into a file. */
export function sendThumb(event: RequestEvent, profile: Id, name: string): void {
  const { app } = event;
  const folder = `${app.findCachedCollectionByNameOrId('profiles').id}/${profile}`;
  const thumb = `${folder}/thumbs_${name}/${THUMB}_${name}`;
  const files = app.newFilesystem();
  try {
    if (!files.exists(thumb)) files.createThumb(`${folder}/${name}`, thumb, THUMB);
    event.response.header().set('Cache-Control', 'no-store');
    files.serve(event.response, event.request, thumb, 'photo');
  } finally {
    files.close();
  }
}

export function roomForPhotos(app: App, holder: Profile): number {
  const most = Math.min(PHOTO_LIMITS.waiting, MOST_PHOTOS - holder.photos.length);
  return Math.max(0, most - requestsOf(app, holder.id, 'photo').length);
}

function refuseWithoutRoom(app: App, holder: Profile): void {
  if (roomForPhotos(app, holder) === 0)
    refuse(
      400,
      `A profile holds ${MOST_PHOTOS} photos, and ${PHOTO_LIMITS.waiting} can wait for approval at a time.`,
    );
}

function refuseUnfit(upload: Upload): void {
  const { megabytes, side } = PHOTO_LIMITS;
  if (upload.size > megabytes * 1024 * 1024) refuseFields({ file: `Must be at most ${megabytes} MB.` });
  const file = upload.open();
  try {
    const size = jpegSize(pb.toBytes(file)) ?? refuseFields({ file: 'Must be a JPEG image.' });
    if (Math.max(size.width, size.height) > side)
      refuseFields({ file: `Must be at most ${side} pixels a side.` });
  } finally {
    file.close();
  }
}

/** The body is a form. The photo is redrawn before the write lock is taken. */
export function receivePhoto({ app, event: { request } }: Call): { received: true } {
  const secret = request.postFormValue('secret');
  const holder = holderOf(app, secret);
  const sent = readAll<{ id: Id }>({ id }, { id: request.postFormValue('id') });
  const isKnown = (store: App): boolean => findRow(store, 'requests', sent.id) !== undefined;
  if (isKnown(app)) return { received: true };
  refuseWithoutRoom(app, holder);
  const upload = request.multipartForm?.file.file?.[0] ?? refuseFields({ file: 'Must be given.' });
  refuseUnfit(upload);

  const photo = newPhotoName('.jpg');
  if (!storePhoto(app, holder.id, photo, upload)) refuseFields({ file: 'The image is damaged.' });
  let isKept = false;
  try {
    isKept = commit(app, GUEST, (writer) => {
      if (isKnown(writer.app)) return false;
      refuseWithoutRoom(writer.app, holderOf(writer.app, secret));
      addRequest(writer, { id: sent.id, profile: holder.id, kind: 'photo', photo });
      return true;
    });
  } finally {
    if (!isKept) deletePhotos(app, holder.id, [photo]);
  }
  return { received: true };
}
