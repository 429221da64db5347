// Firefox over Marionette, its own WebDriver: each message is its length in bytes, a colon and JSON.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { eventually } from '../../support/eventually';
import { freePort } from '../../support/server';
import type { DeskDriver } from './browser';

async function* messagesFrom(socket: Socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(':') + 1;
    const end = start + parseInt(unread.toString('latin1', 0, start), 10);
    if (start === 0 || unread.length < end) continue;
    yield JSON.parse(unread.toString('utf8', start, end));
    unread = unread.subarray(end);
  }
}

export async function openFirefox(): Promise<DeskDriver> {
  const port = await freePort();
  const profile = mkdtempSync(path.join(tmpdir(), 'matchdeck-engine-'));
  writeFileSync(path.join(profile, 'user.js'), `user_pref("marionette.port", ${port});`);
  const child = spawn('firefox-esr', ['--headless', '--marionette', '--profile', profile], {
    stdio: 'ignore',
    detached: true,
  });
  const exited = once(child, 'exit');
  const socket = await eventually(async () => {
    const attempt = connect(port, '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  });
  const messages = messagesFrom(socket);
  await messages.next(); // Its greeting.

  async function send(command: string, parameters: object = {}) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }

  await send('NewSession');
  const element = async (xpath: string) =>
    Object.values(await send('FindElement', { using: 'xpath', value: xpath }))[0];

  return {
    goto: (url) => send('Navigate', { url }),
    back: () => send('Back'),
    evaluate: (expression) => send('ExecuteScript', { script: `return ${expression}`, args: [] }),
    click: async (xpath) => send('ElementClick', { id: await element(xpath) }),
    type: async (xpath, text) => send('ElementSendKeys', { id: await element(xpath), text }),
    resize: (width, height) => send('SetWindowRect', { width, height }),
    screenshot: async () => Buffer.from(await send('TakeScreenshot', { full: false }), 'base64'),
    async close() {
      socket.destroy();
      process.kill(-child.pid!, 'SIGKILL');
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
