import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import PocketBase, { BaseAuthStore } from 'pocketbase';
import { findPocketBase, usualSources } from '@/cli/serve/binary';
import { eventually } from './eventually';
import { TIME_ZONE } from './timeZone';

export const ROOT = path.resolve(__dirname, '../..');
export const COMMAND = path.join(ROOT, 'dist/cli/matchdeck.cjs');
export const OWNER = { email: 'owner@example.com', password: 'sample-password' };

const SIGN_IN = { MATCHDECK_EMAIL: OWNER.email, MATCHDECK_PASSWORD: OWNER.password };

const PORTS = { first: 20_000, perWorker: 3000, workers: 4 };
let portsTried = randomInt(PORTS.perWorker);

/**
 * A port that stays free until its server starts, and while that restarts. It lies below those that the system
 * hands out, in a range that the other workers leave alone.
 */
export async function freePort(): Promise<number> {
  const worker = Number(process.env.JEST_WORKER_ID ?? 0) % PORTS.workers;
  const port = PORTS.first + worker * PORTS.perWorker + ((portsTried += 1) % PORTS.perWorker);
  const listener = createServer().listen(port, '127.0.0.1');
  try {
    await once(listener, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(listener.close(), 'close');
  return port;
}

export const clientFor = (url: string) => new PocketBase(url, new BaseAuthStore()).autoCancellation(false);

/** Runs the built command and reports how it ended; it never throws. */
export function runCommand(args: string[], env: Record<string, string> = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { env: { ...process.env, ...SIGN_IN, ...env }, maxBuffer: 2 ** 26 };
    execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

/** The command passes the demo's variables on to no other server, so a test puts a script in PocketBase's place. */
async function wrapPocketBase(file: string, variables: Record<string, string>) {
  const settings = Object.entries(variables).map(([name, value]) => `${name}='${value}'`);
  const binary = await findPocketBase(usualSources());
  writeFileSync(file, `#!/bin/sh\n${settings.join(' ')} exec '${binary}' "$@"\n`, { mode: 0o700 });
  return file;
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** The real command and the real PocketBase, on a folder and a port of their own. */
export async function startServer({
  args = [] as string[],
  env = {} as Record<string, string>,
  command = COMMAND,
  /** What the folder starts with, by path. */
  files = {} as Record<string, Uint8Array>,
  /** Otherwise it is turned off, or a run at that minute would find a backup that it did not make. */
  dailyBackup = false,
  /** Lets `setClock` move the server's time. */
  settableClock = false,
  /** An empty agency that keeps its mail in the mailbox, as the demo does. */
  sample = false,
  /** In place of a new one. `kill` leaves it there. */
  folder = undefined as string | undefined,
} = {}) {
  const data = folder ?? mkdtempSync(path.join(tmpdir(), 'matchdeck-test-'));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(data, name)), { recursive: true });
    writeFileSync(path.join(data, name), bytes);
  }
  const clockFile = `${data}.clock`;
  const shiftClock = (ms: number) => {
    // Renamed into place, so that the server never reads half of it.
    writeFileSync(`${clockFile}.new`, String(ms));
    renameSync(`${clockFile}.new`, clockFile);
  };
  if (settableClock) shiftClock(0);
  const wrapper = `${data}.sh`;
  const asInDemo = {
    MATCHDECK_CLOCK_FILE: settableClock ? clockFile : '',
    MATCHDECK_SAMPLE: sample ? '1' : '',
  };
  const binary = settableClock || sample ? await wrapPocketBase(wrapper, asInDemo) : undefined;
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  let end: (signal: NodeJS.Signals) => Promise<void>;

  async function launch() {
    const child = spawn(
      process.execPath,
      [command, 'serve', '--port', String(port), '--data', data, ...args],
      {
        env: {
          ...process.env,
          ...SIGN_IN,
          MATCHDECK_TIME_ZONE: TIME_ZONE,
          ...(binary && { POCKETBASE_BIN: binary }),
          ...env,
        },
        // Its own process group, so that a kill takes PocketBase too, as a power cut would.
        detached: true,
      },
    );
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    const exited = once(child, 'exit');
    end = async (signal) => {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, signal);
      await exited;
      await eventually(async () => {
        if (await fetch(`${url}/api/health`).catch(() => false)) throw new Error('The server is still up');
      });
    };
    const healthy = eventually(async () => child.exitCode !== null || (await fetch(`${url}/api/health`)));
    await healthy;
    if (child.exitCode !== null) throw new Error(`The server did not start:\n${output}`);
  }

  const owner = clientFor(url);
  const admin = clientFor(url);
  await launch();
  await Promise.all([
    owner.collection('users').authWithPassword(OWNER.email, OWNER.password),
    admin.collection('_superusers').authWithPassword(OWNER.email, OWNER.password),
  ]);
  if (!dailyBackup) await admin.settings.update({ backups: { cron: '' } });
  let users = 0;

  return {
    url,
    port,
    data,
    owner,
    admin,
    guest: clientFor(url),
    /** A client signed in as a new user with this role; `''` is one who is waiting. */
    async addUser(role: string, name = `Sample ${role || 'newcomer'} ${(users += 1)}`) {
      const email = `${name.toLowerCase().replace(/\W+/g, '.')}@example.com`;
      const { password } = OWNER;
      await owner.collection('users').create({ name, email, role, password, passwordConfirm: password });
      const client = clientFor(url);
      await client.collection('users').authWithPassword(email, password);
      return client;
    },
    /** A client with a display's token, without going through the lobby. */
    async addDisplay(seconds = 3600) {
      const { password } = OWNER;
      const { id } = await admin
        .collection('displays')
        .create({ name: 'Wall', password, passwordConfirm: password });
      return (await admin.collection('displays').impersonate(id, seconds)).autoCancellation(false);
    },
    /** The clock runs on from this moment. */
    setClock: (moment: string | number) => shiftClock(new Date(moment).getTime() - Date.now()),
    snapshot: () => owner.send('/api/matchdeck/snapshot', {}),
    run: (...command: string[]) => runCommand([...command, '--url', url]),
    kill: (signal: NodeJS.Signals = 'SIGKILL') => end(signal),
    /** Starts it again on the same folder and port, after `kill`. */
    restart: launch,
    async stop() {
      await end('SIGKILL');
      for (const file of [data, clockFile, wrapper]) rmSync(file, { recursive: true, force: true });
    },
  };
}
