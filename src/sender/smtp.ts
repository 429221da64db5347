// The one way by which mail leaves: messages to clients and account mail alike.
import { connect, type Socket } from 'node:net';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { isLoopback } from '@/domain/system';
import { SECOND_MS } from '@/domain/time';
import type { MailFailure, Smtp } from '@/protocol/sender';

/** A server can also stall by answering slowly, so the whole exchange has a limit too. */
const LIMITS_S = { greeting: 10, whole: 60 } as const;

const LONGEST_CAUSE = 300;

interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

/** Gives nothing once the mail server has accepted the mail. */
export async function sendMail(
  smtp: Smtp,
  mail: SendMailOptions,
  signal?: AbortSignal,
): Promise<MailFailure | undefined> {
  const { host, port, tls, username: user, password: pass, authMethod, localName } = smtp;
  let socket: Socket | undefined;
  let wasWritten = false;
  const transport = createTransport({
    host,
    port,
    secure: tls,
    name: localName || undefined,
    greetingTimeout: LIMITS_S.greeting * SECOND_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
    ...(user && {
      auth: { user, pass },
      authMethod: authMethod || undefined,
      requireTLS: !isLoopback(`http://${host}`),
    }),
    // Our own socket, so that it can be cut when the time is up.
    getSocket(_, done) {
      const connection = connect({ host, port, timeout: LIMITS_S.greeting * SECOND_MS, noDelay: true });
      const giveUp = (): void => void connection.destroy(new Error('The connection timed out'));
      socket = connection.once('error', done).once('timeout', giveUp);
      connection.once('connect', () => {
        connection.off('error', done).off('timeout', giveUp).setTimeout(0);
        done(null, { connection });
      });
    },
  });
  transport.use('stream', ({ message }, done) => {
    message.processFunc((stream) => stream.once('end', () => (wasWritten = true)));
    done();
  });
  const tooSlow = new Error(`It did not finish within ${LIMITS_S.whole} seconds`);
  const timer = setTimeout(() => socket?.destroy(tooSlow), LIMITS_S.whole * SECOND_MS);
  const cut = (): void => void socket?.destroy(new Error('Matchdeck was stopped'));
  signal?.addEventListener('abort', cut);
  try {
    await transport.sendMail(mail);
    return undefined;
  } catch (error) {
    const { message, code, command, responseCode } = error as SmtpError;
    const isAboutThisMail = code === 'EMESSAGE' || (code === 'EENVELOPE' && command !== 'MAIL FROM');
    return {
      cause: `The mail server ${responseCode ? 'refused it' : 'could not be reached'}: ${message}`.slice(
        0,
        LONGEST_CAUSE,
      ),
      // A wrong password or sender is refused for good too, but mending the settings mends that.
      final: isAboutThisMail && (responseCode ?? 500) >= 500,
      uncertain: wasWritten && !responseCode,
    };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cut);
    socket?.destroy();
  }
}
