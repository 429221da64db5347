import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { IssuedLink, LinkAnswer, LinkFeedback, LinkPhoto, LinkView } from '@/domain/links';
import { post } from './endpoint';

interface Secret {
  secret: string;
}

type Received = { received: true };

/** All are POST, so that a link's secret travels only in bodies. */
export const LINKS_API = {
  issue: post<{ profile: Id; days: number }, IssuedLink>('links/issue', EDITORS),
  mail: post<Secret, { to: string }>('links/mail', EDITORS),
  view: post<Secret, LinkView>('link/view', 'anyone'),
  photo: post<Secret & LinkPhoto, Blob>('link/photo', 'anyone'),
  answer: post<Secret & LinkAnswer, Received>('link/answer', 'anyone'),
  feedback: post<Secret & LinkFeedback, Received>('link/feedback', 'anyone'),
};

/** The answer to a secret that is unknown, expired or revoked, which a guest cannot tell apart. */
export const DEAD_LINK_STATUS = 410;
