import { EDITORS, OWNERS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Brand, MessageDraft, MessagePreview, Occasion } from '@/domain/messages/message';
import type { KindDescription, Template } from '@/domain/messages/template';
import { get, post } from './endpoint';

/** The people whom a mailing did not go to are counted by their reason. */
export interface Audience {
  recipients: number;
  noConsent: number;
  noAddress: number;
}

export interface Mailing extends Template {
  /** Made by the client. Each person gets a mailing once, however often they are sent with it. */
  id: Id;
  profiles: readonly Id[];
}

export const MESSAGES_API = {
  kinds: get<void, { kinds: KindDescription[] }>('messages/kinds', STAFF),
  preview: post<Occasion, MessagePreview>('messages/preview', EDITORS),
  /** For the kinds that have no cause but a matchmaker's wish. */
  send: post<Occasion & { draft?: MessageDraft }, { id: Id }>('messages/send', EDITORS),
  retry: post<{ ids: readonly Id[] }, { messages: number }>('messages/retry', EDITORS),
  cancel: post<{ ids: readonly Id[] }, { messages: number }>('messages/cancel', EDITORS),
  /** Decides on all that a restore has held. */
  release: post<{ send: boolean }, { messages: number }>('messages/release', OWNERS),
  /** The words of a message that could not be mailed. `passedOn` records that staff have delivered them. */
  byHand: post<{ id: Id; passedOn?: boolean }, MessagePreview>('messages/by-hand', EDITORS),
  audience: post<Pick<Mailing, 'profiles'>, Audience & { noMail: string }>('mailings/audience', EDITORS),
  mailing: post<Mailing, Audience>('mailings', EDITORS),
  /** The token is in the query, as one-click unsubscribing (RFC 8058) needs it, or in the body. */
  unsubscribe: post<{ token: string }, { unsubscribed: true }>('unsubscribe', 'anyone'),
  brand: get<void, Brand>('brand', 'anyone'),
  /** For the app, which may be hosted apart from the server. */
  logo: post<object, Blob>('brand/logo', 'anyone'),
};
