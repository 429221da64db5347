// Delivers what the server has queued. It runs in Node, because PocketBase's mailer has no timeout and its
// HTTP client calls any address. It keeps nothing: what to send, and when again, is the server's to say.
import { type MailReport, type OutgoingMail, SENDER_API } from '@/protocol/sender';
import { mailOptions } from './mail';
import { lineTo, type ServerAddress } from './serverLine';
import { sendMail } from './smtp';
import { callWebhook } from './webhook';
import { startWorker } from './worker';

/** Gives the function to call when the server says that the sender is needed. */
export function startSender(address: ServerAddress, signal: AbortSignal): () => void {
  const server = lineTo(address, signal);
  let logo: { path: string; bytes?: Buffer } = { path: '' };

  async function deliver(mail: OutgoingMail): Promise<MailReport> {
    const path = mail.brand.logo;
    // A mail without its logo is better than none.
    if (path !== logo.path || !logo.bytes)
      logo = { path, bytes: path ? await server.download(path).catch(() => undefined) : undefined };
    return {
      id: mail.id,
      link: mail.link,
      failure: await sendMail(mail.smtp, mailOptions(mail, logo.bytes), signal),
    };
  }

  const workers = [
    startWorker(
      {
        next: (asking) => server.call(SENDER_API.nextMail, asking),
        perform: deliver,
        report: (report) => server.call(SENDER_API.mailed, report),
      },
      signal,
    ),
    startWorker(
      {
        next: (asking) => server.call(SENDER_API.nextCalls, asking),
        perform: (call) => callWebhook(call, signal),
        report: (report) => server.call(SENDER_API.called, report),
      },
      signal,
    ),
  ];
  return () => workers.forEach((wake) => wake());
}
