import { EDITORS } from '@/domain/account';
import { JOIN_PHOTOS, type JoinForm, type JoinRequest } from '@/domain/applications';
import type { Id } from '@/domain/ids';
import { get, post } from './endpoint';

export const JOIN_TEXT_BYTES = 64 * 1024;

/** With photos, the request is a form: the JSON as the text of one field, and the files. */
export interface JoinUpload {
  application: string;
  photos: object[];
}

export const APPLICATIONS_API = {
  /** @internal */
  form: get<void, JoinForm>('join', 'anyone'),
  /**
   * Sends the join form, and answers 409 while it is closed. Only `id`, `name`, `email`, `birthDate` and
   * `matchmaking` are needed. With photos, send a multipart form: the JSON as
   * the field `application`, and the files as `photos`.
   */
  join: post<JoinRequest | JoinUpload, { received: true }>(
    'join',
    'anyone',
    2 * JOIN_TEXT_BYTES + JOIN_PHOTOS.most * JOIN_PHOTOS.bytes,
  ),
  /** Turns an application into a profile, or adds it to one. */
  accept: post<Acceptance, { profile: Id }>('applications/accept', EDITORS),
};

export const MOST_WAITING_APPLICATIONS = 1000;

export interface Acceptance {
  application: Id;
  /** The profile to add the answers to. Without it, the applicant gets a new one. */
  profile?: Id;
  /** The names of the photos to keep. By default all for someone new, and none for a stored profile. */
  photos?: string[];
  /** Also puts them on the board of leads, with a task to call them. */
  lead?: boolean;
}
