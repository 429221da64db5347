import type { Id } from '@/domain/ids';
import { type ImportedPhoto, type Outcome, PHOTO_RULES, type PhotoRequest } from '@/domain/imports/requests';
import { MOST_PHOTOS } from '@/domain/profile';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Values } from '@/domain/values';
import { AMONG_IDS, updateAll } from '@/server/bulk';
import { isObject, readAll } from '@/server/http';
import { type App, pb } from '@/server/pocketbase';
import { deletePhotos, storePhoto } from '@/server/privacy/storage';
import { refuseFields } from '@/server/refusals';
import type { Call } from '@/server/route';
import { selectRows } from '@/server/rows';
import { type Changes, checkerOf, type Importer, refused } from './importer';
import { readInto, store } from './store';

/** It adds only the names. `importPhoto` has stored the file by then. */
function comparePhotos(app: App, photos: readonly ImportedPhoto[]): Changes {
  const ids = JSON.stringify(photos.map(({ profile }) => profile));
  const held = new Map(
    selectRows(app, 'profiles', `id ${AMONG_IDS}`, { ids }).map((one) => [one.id, one.photos]),
  );
  const changed = new Set<Id>();
  const outcomes = photos.map(({ profile, name }): Outcome => {
    const names = held.get(profile);
    if (!names) return refused(UNKNOWN_PERSON);
    if (names.includes(name)) return { result: 'unchanged' };
    if (names.length >= MOST_PHOTOS) return refused(`A profile has at most ${MOST_PHOTOS} photos.`);
    names.push(name);
    changed.add(profile);
    return { result: 'created' };
  });
  const rows = [...changed].map((id) => ({ id, photos: held.get(id) }));
  return { outcomes, write: (transaction) => updateAll(transaction, 'profiles', rows) };
}

export const importPhotos: Importer = {
  checker: checkerOf(PHOTO_RULES, ({ profile, name }): Record<string, string> =>
    profile && name ? {} : { name: 'A photo needs a person and a name.' },
  ),
  compare: (app, rows) => comparePhotos(app, rows as unknown as ImportedPhoto[]),
};

/** The body is a form, since it holds a file. The photo is scaled before the write lock is taken. */
export function importPhoto(call: Call<PhotoRequest>): Outcome {
  const { app, event } = call;
  const body = JSON.parse(pb.toString(event.requestInfo().body)) as Values | null;
  const into = readInto(body?.into);
  const photo = readAll<ImportedPhoto>(PHOTO_RULES, isObject(body?.photo) ? body.photo : {});
  const [file] = event.request.multipartForm?.file.file ?? [];
  if (!file) refuseFields({ file: 'Must be an image.' });

  const outcomeOf = ({ outcomes }: Pick<Changes, 'outcomes'>): Outcome => outcomes[0] as Outcome;
  const foreseen = outcomeOf(comparePhotos(app, [photo]));
  if (foreseen.result !== 'created') return foreseen;
  if (!storePhoto(app, photo.profile, photo.name, file)) return refused('The image is damaged.');
  let outcome: Outcome | undefined;
  try {
    const compare = (transaction: App): Changes => comparePhotos(transaction, [photo]);
    return (outcome = outcomeOf({ outcomes: store(call, { kind: 'photos', into }, compare) }));
  } finally {
    if (!outcome || outcome.result === 'refused') deletePhotos(app, photo.profile, [photo.name]);
  }
}
