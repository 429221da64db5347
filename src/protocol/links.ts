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
  issue: post<{ profile: Id; days: number }, IssuedLink>('links/issue', EDITORS),
  mail: post<Secret, { to: string }>('links/mail', EDITORS),
  view: post<Secret, ClientPage>('link/view', 'anyone'),
  photo: post<Secret & LinkPhoto, Blob>('link/photo', 'anyone'),
  answer: post<Secret & LinkAnswer, Received>('link/answer', 'anyone'),
  feedback: post<Secret & LinkFeedback, Received>('link/feedback', 'anyone'),
  renew: post<Secret, Received>('link/renew', 'anyone'),
  withdraw: post<Secret & Pick<Consent, 'purpose'>, Received>('link/withdraw', 'anyone'),
  pause: post<Secret & Partial<Pause>, Received>('link/pause', 'anyone'),
  complete: post<Secret & OwnAnswers, Received>('link/complete', 'anyone', ANSWERS_BYTES),
  /** A multipart form. The sender makes the id, so that sending twice adds one photo. */
  upload: post<Secret & { id: Id; file: Blob }, Received>('link/upload', 'anyone', PHOTO_FORM_BYTES),
  approve: post<{ request: Id }, { profile: Id }>('requests/approve', EDITORS),
  waitingPhoto: post<{ request: Id }, Blob>('requests/photo', STAFF),
};

/** The answer to a secret that is unknown, expired or revoked. */
export const DEAD_LINK_STATUS = 410;

/** Its message when `link/renew` is on offer. */
export const EXPIRED_LINK = 'This link has expired.';
