import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { eventually } from '../../support/eventually';
import { COMMAND, freePort, runCommand } from '../../support/server';

const data = mkdtempSync(path.join(tmpdir(), 'matchdeck-test-'));
afterAll(() => rmSync(data, { recursive: true }));

const onLoopback = ['serve', '--data', data, '--host', '127.0.0.1'];

// It stops short of a TLS handshake, which would make the server ask Let's Encrypt for a certificate.
test('--domain opens the HTTPS port and redirects the plain one', async () => {
  const [plain, secure] = [await freePort(), await freePort()];
  const ports = ['--port', String(plain), '--https-port', String(secure)];
  const child = spawn(process.execPath, [COMMAND, ...onLoopback, ...ports, '--domain', 'desk.example.com']);
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  try {
    await eventually(() => expect(output).toContain(`running at https://desk.example.com:${secure}`));
    const reply = await fetch(`http://127.0.0.1:${plain}/login`, { redirect: 'manual' });
    expect(reply.headers.get('location')).toMatch(/^https:.*\/login$/);
    const socket = connect(secure, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  } finally {
    child.kill();
    await once(child, 'exit');
  }
});

test('--domain refuses what is not a name', async () => {
  const { code, stderr } = await runCommand([
    ...onLoopback,
    '--port',
    '0',
    '--domain',
    'https://desk.example.com/',
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('is not a domain name')]);
});
