import { EDITORS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { ClientPage, IssuedLink, LinkAnswer, LinkFeedback, LinkPhoto } from '@/domain/links';
import type { Consent } from '@/domain/profile';
import { type OwnAnswers, type Pause, PHOTO_LIMITS } from '@/domain/requests';
import { BODY_BYTES, post } from './endpoint';

interface Secret {
  secret: string;
}

type Received = { received: true };

const ANSWERS_BYTES = 64 * 1024;
const PHOTO_FORM_BYTES = PHOTO_LIMITS.megabytes * 1024 * 1024 + BODY_BYTES.guests;

/** All are POST, so that a link's secret travels only in bodies. */
export const LINKS_API = {
  /** Makes a private link that lasts 1 to 90 days. */
  issue: post<{ profile: Id; days?: number }, IssuedLink>('links/issue', EDITORS),
  /** Queues a message to the holder of a link, with a new link that lasts as long. */
  mail: post<Secret, { to: string }>('links/mail', EDITORS),
  /** Gives what the client’s page shows. This and the other `link` routes answer 410 to a dead link. */
  view: post<Secret, ClientPage>('link/view', 'anyone'),
  /** Gives a photo of a card. `photo` counts from 0. */
  photo: post<Secret & LinkPhoto, Blob>('link/photo', 'anyone'),
  /** Records the client’s answer to a card. */
  answer: post<Secret & LinkAnswer, Received>('link/answer', 'anyone'),
  /** Records the client’s feedback on a date. */
  feedback: post<Secret & LinkFeedback, Received>('link/feedback', 'anyone'),
  /** Asks for a new link by mail, with the secret of an expired one. */
  renew: post<Secret, Received>('link/renew', 'anyone'),
  /** Withdraws the client’s consent to one purpose. */
  withdraw: post<Secret & Pick<Consent, 'purpose'>, Received>('link/withdraw', 'anyone'),
  /** Asks for a pause. A running contract needs `until`, the day of return. */
  pause: post<Secret & Partial<Pause>, Received>('link/pause', 'anyone'),
  /** Sends the client’s own answers, for staff to approve. */
  complete: post<Secret & OwnAnswers, Received>('link/complete', 'anyone', ANSWERS_BYTES),
  /**
   * Sends a photo for staff to approve, as a multipart form. You make the `id`, so that sending twice adds
   * one photo.
   */
  upload: post<Secret & { id: Id; file: Blob }, Received>('link/upload', 'anyone', PHOTO_FORM_BYTES),
  /** Approves what a client has asked for or sent. */
  approve: post<{ request: Id }, { profile: Id }>('requests/approve', EDITORS),
  /** Gives a photo that waits for approval. */
  waitingPhoto: post<{ request: Id }, Blob>('requests/photo', STAFF),
};

/** The answer to a secret that is unknown, expired or revoked. */
export const DEAD_LINK_STATUS = 410;

/** Its message when `link/renew` is on offer. */
export const EXPIRED_LINK = 'This link has expired.';
