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
  /** Lists the kinds of message, each with its standard template and its fields. */
  kinds: get<void, { kinds: KindDescription[] }>('messages/kinds', STAFF),
  /** Gives the words of a message, and why it could not be mailed. */
  preview: post<Occasion, MessagePreview>('messages/preview', EDITORS),
  /** Queues a message of a kind that needs no other cause, such as `link`. */
  send: post<Occasion & { draft?: MessageDraft }, { id: Id }>('messages/send', EDITORS),
  /** Tries messages again. Held ones need an owner. */
  retry: post<{ ids: readonly Id[] }, { messages: number }>('messages/retry', EDITORS),
  /** Cancels messages. Held ones need an owner. */
  cancel: post<{ ids: readonly Id[] }, { messages: number }>('messages/cancel', EDITORS),
  /** Sends or cancels all the messages that a restore has held. */
  release: post<{ send: boolean }, { messages: number }>('messages/release', OWNERS),
  /**
   * Gives the words of a message that could not be mailed. `passedOn` records that staff have delivered
   * them.
   */
  byHand: post<{ id: Id; passedOn?: boolean }, MessagePreview>('messages/by-hand', EDITORS),
  /** Counts who would get a mailing, and who would not. */
  audience: post<Pick<Mailing, 'profiles'>, Audience & { noMail: string }>('mailings/audience', EDITORS),
  /** Writes to those of up to 500 people who consent to marketing. */
  mailing: post<Mailing, Audience>('mailings', EDITORS),
  /**
   * Withdraws consent to marketing. The token is in the body, or in the query, as one-click unsubscribing
   * (RFC 8058) needs it.
   */
  unsubscribe: post<{ token: string }, { unsubscribed: true }>('unsubscribe', 'anyone'),
  /** Gives the agency’s name, its colour and the path of its logo. */
  brand: get<void, Brand>('brand', 'anyone'),
  /** Gives the logo, for an app that is hosted apart from the server. */
  logo: post<object, Blob>('brand/logo', 'anyone'),
};
