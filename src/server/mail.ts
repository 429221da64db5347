import type { AccountMail } from '@/protocol/errands';
import type { Smtp } from '@/protocol/sender';
import { isDemo, NOT_FROM_THE_DEMO } from './agency/demo';
import type { ServerModule } from './module';
import { type App, type HookEvent, pb } from './pocketbase';
import { runErrand } from './system/errands';

interface Mail {
  to: string;
  subject: string;
  /** Sent as plain text, so that no name in it can become markup. */
  paragraphs: string[];
}

/** False when the mail server did not take it; the request log then says why. */
export function sendMail(app: App, { to, subject, paragraphs }: Mail): boolean {
  const { senderAddress, senderName } = app.settings().meta;
  const message = new pb.MailerMessage({
    from: { address: senderAddress, name: senderName },
    to: [{ address: to }],
    subject: subject.replace(/\s+/g, ' '),
    text: paragraphs.join('\n\n'),
  });
  try {
    app.newMailClient().send(message);
    return true;
  } catch (error) {
    app.logger().error('A mail could not be sent', 'error', String(error));
    return false;
  }
}

export function smtpOf(app: App): Smtp {
  const { enabled, host, port, username, password, tls, authMethod, localName } = app.settings().smtp as Smtp;
  return { enabled, host, port, username, password, tls, authMethod, localName };
}

interface MailEvent extends HookEvent {
  message: AccountMail;
}

/** PocketBase's own mailer waits for ever on a silent server, so account mail leaves by the sender's code too. */
function deliver(event: MailEvent): void {
  if (isDemo(event.app)) throw new Error(NOT_FROM_THE_DEMO);
  const smtp = smtpOf(event.app);
  if (!smtp.enabled) return event.next();
  const { from, to, subject, html, text } = event.message;
  runErrand('mail', smtp, { from, to, subject, html, text });
}

export const mail: ServerModule = { hooks: [{ on: 'onMailerSend', handle: deliver }] };
