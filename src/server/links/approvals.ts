// The staff's side of a request. To decline one is to delete it.
import type { Id } from '@/domain/ids';
import { MOST_PHOTOS, type Profile } from '@/domain/profile';
import { type ClientRequest, withAnswers } from '@/domain/requests';
import { MAY_NOT_TAKE_PART, mayTakePart } from '@/domain/takingPart';
import { id } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { LINKS_API } from '@/protocol/links';
import { readAll, readJson } from '@/server/http';
import type { Route } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { rewrite } from '@/server/privacy/references';
import { deletePhotos } from '@/server/privacy/storage';
import { refuse, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { action } from '@/server/writes/action';
import { deleteRow, updateRow } from '@/server/writes/save';
import type { Writer, WriteRules } from '@/server/writes/writeRules';
import { grantPause } from './pauses';
import { sendThumb } from './photos';

const requestIn = (app: App, sent: Values): ClientRequest =>
  findRow(app, 'requests', readAll<{ request: Id }>({ request: id }, sent).request) ??
  refuseFields({ request: 'This request has been decided, or they have sent a newer one.' });

function addPhoto(app: App, person: Profile, photo: string): void {
  if (person.photos.length >= MOST_PHOTOS)
    refuse(400, `A profile holds ${MOST_PHOTOS} photos. Remove one first.`);
  rewrite(app, 'profiles', person, { photos: [...person.photos, photo] });
}

function approve(writer: Writer, sent: Values): { profile: Id } {
  const { app } = writer;
  const request = requestIn(app, sent);
  const person = findRow(app, 'profiles', request.profile) as Profile;
  if (request.kind !== 'withdrawal' && !mayTakePart(person)) refuse(400, MAY_NOT_TAKE_PART);
  if (request.kind === 'pause') grantPause(writer, person, request);
  if (request.kind === 'photo') addPhoto(app, person, request.photo);
  if (request.answers)
    updateRow(writer, 'profiles', person.id, withAnswers({ custom: person.custom }, request.answers));
  deleteRow(writer, 'requests', request.id);
  return { profile: person.id };
}

function sendWaitingPhoto(event: RequestEvent): void {
  const { profile, photo } = requestIn(event.app, readJson(event));
  sendThumb(event, profile, photo || refuse(404, 'There is no such photo.'));
}

export const approvalRoutes: Route[] = [
  action(LINKS_API.approve, approve),
  { endpoint: LINKS_API.waitingPhoto, handle: sendWaitingPhoto },
];

export const requestRules: WriteRules<'requests'> = {
  collection: 'requests',
  fields: {},
  afterDelete({ app, row: { profile, photo } }) {
    if (photo && !findRow(app, 'profiles', profile)?.photos.includes(photo))
      deletePhotos(app, profile, [photo]);
  },
};
