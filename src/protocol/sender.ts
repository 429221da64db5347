// Between the server and the sender, which `serve` runs beside it.
import type { Id } from '@/domain/ids';
import type { Brand, Invitation } from '@/domain/messages/message';
import type { Template } from '@/domain/messages/template';
import type { Settings } from '@/domain/system';
import type { Delivery } from '@/domain/webhooks/webhook';
import { type Endpoint, post } from './endpoint';

/** `serve` makes the key anew at each start and gives it only to its two halves. No token stands in for it. */
export const SENDER_KEY = { variable: 'MATCHDECK_SENDER_KEY', header: 'X-Sender-Key' } as const;

/** The server prints this line when there may be something to send. Until then the sender sleeps. */
export const SENDER_NEEDED = 'matchdeck: the sender is needed';

export interface MailAddress {
  name: string;
  address: string;
}

export type Smtp = Settings['smtp'] & { authMethod: string; localName: string };

export interface OutgoingMail extends Template {
  id: Id;
  smtp: Smtp;
  from: MailAddress;
  to: MailAddress;
  replyTo?: MailAddress;
  brand: Brand;
  /** Our own addresses in the text. */
  links: string[];
  /** The private link that was made for this attempt. */
  link?: Id;
  /** Where a POST unsubscribes. */
  unsubscribe?: string;
  invitation: Invitation | null;
}

export interface MailFailure {
  cause: string;
  /** The mail server refused this message for good. */
  final: boolean;
  /** The exchange broke off at a point where the mail server may have taken it. */
  uncertain: boolean;
}

export type MailReport = Pick<OutgoingMail, 'id' | 'link'> & { failure?: MailFailure };

export interface OutgoingCall {
  /** The webhook. */
  id: Id;
  url: string;
  secret: string;
  /** The header `webhook-id`, the same at every attempt. */
  callId: string;
  body: string;
  seq: number;
  /** The delivery that an owner asked for as a test or a resend; otherwise 0. */
  asked: number;
}

export type CallReport = Pick<OutgoingCall, 'id' | 'seq' | 'asked' | 'callId'> &
  Pick<Delivery, 'status' | 'cause'>;

/** `idle`: nothing waits, now or later, so the sender need not ask again until it is woken. */
export interface Work<Job> {
  jobs: Job[];
  idle: boolean;
}

/** `busy` names the jobs that are under way. */
export interface Asking {
  busy: Id[];
}

/** Outside `API_ROOT`, where the sender would use up the rate limit of guests who share its address. */
const forSender = <Request, Reply>(name: string): Endpoint<Request, Reply> => ({
  ...post<Request, Reply>(name, 'anyone'),
  path: `/api/sender/${name}`,
});

/** @internal */
export const SENDER_API = {
  nextMail: forSender<Asking, Work<OutgoingMail>>('mail'),
  mailed: forSender<MailReport, object>('mailed'),
  nextCalls: forSender<Asking, Work<OutgoingCall>>('calls'),
  called: forSender<CallReport, object>('called'),
};
