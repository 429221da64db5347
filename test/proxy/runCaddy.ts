import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { eventually } from '../support/eventually';
import { ROOT } from '../support/server';

const ON_LOOPBACK = [
  'admin off',
  'skip_install_trust',
  'auto_https disable_redirects',
  'default_bind 127.0.0.1',
];

/** The Caddyfile on a page of the manual. */
export const recipeIn = (page: string) =>
  /```caddyfile\n(.*?)```/s.exec(readFileSync(path.join(ROOT, 'docs', page), 'utf8'))![1];

/** Resolves, once Caddy listens on `port`, with the way to stop it. */
export async function runCaddy(recipe: string, port: number, options: string[] = []) {
  const home = mkdtempSync(path.join(tmpdir(), 'matchdeck-caddy-'));
  writeFileSync(path.join(home, 'Caddyfile'), `{\n${[...ON_LOOPBACK, ...options].join('\n')}\n}\n${recipe}`);
  const caddy = spawn('caddy', ['run'], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home },
    stdio: 'ignore',
  });
  await once(caddy, 'spawn');
  await eventually(async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  });
  return async () => {
    caddy.kill('SIGKILL');
    await once(caddy, 'exit');
    rmSync(home, { recursive: true });
  };
}
