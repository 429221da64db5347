import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually';
import { freePort } from './server';

/** `swallow` takes the mail and never says so. */
export type Conduct = 'accept' | 'defer' | 'refuse' | 'demand sign-in' | 'silent' | 'swallow';

/** A mail server on loopback, which can be told to misbehave. */
export async function startMailServer() {
  const inbox: Awaited<ReturnType<typeof simpleParser>>[] = [];
  let conduct: Conduct = 'accept';
  let parsing = 0;
  const refusal = (text: string, responseCode: number) => Object.assign(new Error(text), { responseCode });
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect: (_: unknown, done: () => void) => conduct !== 'silent' && done(),
    onMailFrom: (_: unknown, __: unknown, done: (error?: Error) => void) =>
      done(conduct === 'demand sign-in' ? refusal('Authentication required', 530) : undefined),
    onRcptTo(_: unknown, __: unknown, done: (error?: Error) => void) {
      if (conduct === 'defer') return done(refusal('Try again later', 451));
      done(conduct === 'refuse' ? refusal('No such mailbox', 550) : undefined);
    },
    async onData(stream: Readable, _: unknown, done: () => void) {
      const answers = conduct !== 'swallow';
      const source = await buffer(stream).catch(() => undefined);
      // The sender was killed half way.
      if (!source) return;
      parsing += 1;
      inbox.push(await simpleParser(source, { skipImageLinks: true }));
      parsing -= 1;
      if (answers) done();
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => undefined);
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');

  /** Takes the next mail to this address out of the inbox. */
  const mailTo = (address: string) =>
    eventually(() => {
      const index = inbox.findIndex(({ to }) => to.text.includes(address));
      if (index < 0) throw new Error(`No mail for ${address}`);
      return inbox.splice(index, 1)[0];
    });
  return {
    smtp: { enabled: true, host: '127.0.0.1', port },
    inbox,
    mailTo,
    /** The same, giving only the link in it. */
    async linkTo(address: string) {
      const { html, text } = await mailTo(address);
      return /http:[^\s"]+#[\w.-]+/.exec(html || text)![0];
    },
    /** Waits until nobody is connected, and all that was received is in the inbox. */
    settled: () => eventually(() => expect(server.connections.size + parsing).toBe(0)),
    behave: (next: Conduct) => void (conduct = next),
    stop: () => new Promise((closed) => server.close(closed)),
  };
}

export type MailServer = Awaited<ReturnType<typeof startMailServer>>;
