import { type App, pb } from './pocketbase';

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
