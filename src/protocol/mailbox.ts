import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { post } from './endpoint';
import type { OutgoingMail } from './sender';

export type OpenedMail = Pick<OutgoingMail, 'text' | 'links' | 'replyTo'> & { to: string };

export const MAILBOX_API = {
  /** Only in the demo: gives a mail that a client was sent, with links that work. */
  open: post<{ message: Id }, OpenedMail>('mailbox/open', EDITORS),
};
