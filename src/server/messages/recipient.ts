import { consentTo } from '@/domain/consent';
import type { Id } from '@/domain/ids';
import type { Occasion } from '@/domain/messages/message';
import { oneLine } from '@/domain/messages/template';
import type { Profile } from '@/domain/profile';
import { MAY_NOT_TAKE_PART, mayTakePart } from '@/domain/takingPart';
import { isDemo } from '@/server/agency/demo';
import type { App } from '@/server/pocketbase';
import { selectJson, selectText } from '@/server/sql';
import type { MessageKind } from './kind';

export interface Contact {
  name: string;
  email: string;
  phone: string;
}

const STAFF_MEMBER = `SELECT json_object('name', name, 'email', email, 'phone', '') FROM users
  WHERE id = {:id} AND NOT disabled AND role IN ('owner', 'matchmaker', 'viewer')`;

const staffMember = (app: App, id: Id): Contact | undefined => selectJson<Contact>(app, STAFF_MEMBER, { id });

export interface Recipient extends Contact {
  /** Why nothing may be sent to them; empty when it may. */
  barred: string;
}

export function barredBecause({ audience = 'matchmaking' }: MessageKind, profile: Profile): string {
  if (audience === 'anyone') return '';
  if (!mayTakePart(profile)) return MAY_NOT_TAKE_PART;
  const objects = audience === 'marketing' && !consentTo(profile, 'marketing');
  return objects ? 'This person has not consented to marketing.' : '';
}

export function recipientOf(app: App, kind: MessageKind, { user }: Occasion, profile: Profile): Recipient {
  const contact = user ? staffMember(app, user) : profile;
  if (!contact) return { name: '', email: '', phone: '', barred: 'This account no longer has access.' };
  const { name, email, phone } = contact;
  return { name: oneLine(name), email, phone, barred: user ? '' : barredBecause(kind, profile) };
}

/** Who signs, and gets the replies: their matchmaker, or else the other person's, or else whoever wrote. */
export function matchmakerOf(app: App, { profile, about = '' }: Occasion, author: Id): Contact | undefined {
  const assigned = (person: Id): Id =>
    selectText(app, 'SELECT matchmaker FROM customers WHERE profile = {:person}', { person });
  return staffMember(app, assigned(profile)) ?? staffMember(app, assigned(about)) ?? staffMember(app, author);
}

/** Why this server mails nothing; empty when it does. The demo has its mailbox instead. */
export const noMailServer = (app: App): string =>
  app.settings().smtp.enabled || isDemo(app) ? '' : 'No mail server is set up.';

export const noMailTo = (app: App, { email }: Contact): string =>
  noMailServer(app) || (email ? '' : 'This person has no email address.');
