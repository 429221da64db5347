import type { MailErrand } from '@/protocol/errands';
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

interface MailEvent extends HookEvent {
  message: MailErrand['message'];
}

/** PocketBase's own mailer waits for ever on a silent server, so the command delivers in its place. */
function deliver(event: MailEvent): void {
  const { enabled, host, port, username, password, tls, authMethod, localName } = event.app.settings()
    .smtp as MailErrand['smtp'];
  if (!enabled) return event.next();
  const { from, to, subject, html, text } = event.message;
  runErrand({
    kind: 'mail',
    smtp: { enabled, host, port, username, password, tls, authMethod, localName },
    message: { from, to, subject, html, text },
  });
}

export const mail: ServerModule = { hooks: [{ on: 'onMailerSend', handle: deliver }] };
