import { Command } from 'commander';
import { createTransport } from 'nodemailer';
import { prepareRestore } from '@/cli/restore/prepare';
import { isLoopback } from '@/domain/system';
import { ERRAND, type Errand, type MailErrand } from '@/protocol/errands';

const MAIL_LIMIT_S = 10;

async function deliver({ smtp, message }: MailErrand): Promise<void> {
  const { host, port, tls, username: user, password: pass, authMethod, localName } = smtp;
  // One limit for the whole exchange, since a server can also stall by answering slowly.
  setTimeout(() => {
    console.log(`The mail server did not finish within ${MAIL_LIMIT_S} seconds.`);
    process.exit();
  }, MAIL_LIMIT_S * 1000).unref();
  await createTransport({
    host,
    port,
    secure: tls,
    name: localName || undefined,
    ...(user && {
      auth: { user, pass },
      authMethod: authMethod || undefined,
      requireTLS: !isLoopback(`http://${host}`),
    }),
  }).sendMail(message);
}

async function errand(): Promise<void> {
  const wanted = JSON.parse(process.env[ERRAND.variable] ?? '') as Errand;
  try {
    if (wanted.kind === 'mail') await deliver(wanted);
    else console.log(await prepareRestore(wanted.folder, wanted.zip));
  } catch (error) {
    console.log((error as Error).message);
  }
}

export const errandCommand = (): Command => new Command(ERRAND.command).action(errand);
