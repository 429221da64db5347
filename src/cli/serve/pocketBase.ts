import { type ChildProcess, spawn } from 'node:child_process';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { causeOf, CommandError } from '@/cli/commandError';
import { POCKETBASE_PATHS } from '@/protocol/constants';
import { SENDER_NEEDED } from '@/protocol/sender';
import { FIRST_ACCOUNTS_CREATED } from '@/protocol/startup';
import type { Address, Secure } from './address';

/** PocketBase closes open streams after one second. A write that is cut off later rolls back. */
const STOP_GRACE_MS = 3000;
const HEALTH_POLL_MS = 40;

const BANNER = /Server started at|^[├└]─|^\s*$/;

export interface Launch {
  binary: string;
  dataFolder: string;
  address: Address;
  secure?: Secure;
  origins: string;
  env: Record<string, string>;
  onFirstAccounts: () => void;
  onSenderNeeded: () => void;
  /** Stops the server. */
  signal: AbortSignal;
}

export const folderArguments = (dataFolder: string): string[] => [
  `--dir=${dataFolder}`,
  `--hooksDir=${path.join(__dirname, '../hooks')}`,
  `--migrationsDir=${path.join(__dirname, '../migrations')}`,
  '--dev=false',
  '--automigrate=false',
  '--hooksWatch=false',
];

const argumentsFor = ({ dataFolder, address, secure, origins }: Launch): string[] => [
  'serve',
  ...(secure ? [secure.domain, `--https=${secure.listen}`] : []),
  `--http=${address.listen}`,
  `--origins=${origins}`,
  '--hooksPool=100',
  ...folderArguments(dataFolder),
];

/**
 * SIGKILL gives this process no chance to stop its server. A shell that reads from us sees the pipe close,
 * and does it instead. Windows ends a process's children by itself.
 */
function endWithThisProcess(server: ChildProcess): void {
  if (process.platform === 'win32' || !server.pid) return;
  const watchdog = spawn('/bin/sh', ['-c', `read _ || kill -9 ${server.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () =>
    console.error('Without /bin/sh, killing this command leaves PocketBase running.'),
  );
  server.once('exit', () => watchdog.kill('SIGKILL'));
}

/** Runs the server until it is stopped. A restore replaces it in place, with the same id and pipes. */
export function runPocketBase(launch: Launch): Promise<void> {
  const { binary, env, signal, onFirstAccounts } = launch;
  if (signal.aborted) return Promise.resolve();
  const server = spawn(binary, argumentsFor(launch), {
    // The hooks' JavaScript engine makes much garbage: collecting less often trades memory for speed.
    env: { GOGC: '300', ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  endWithThisProcess(server);

  for (const input of [server.stdout, server.stderr])
    createInterface({ input }).on('line', (line) => {
      if (line.includes(FIRST_ACCOUNTS_CREATED)) onFirstAccounts();
      else if (line.includes(SENDER_NEEDED)) launch.onSenderNeeded();
      else if (!BANNER.test(stripVTControlCharacters(line))) console.error(line);
    });

  signal.addEventListener('abort', () => {
    server.kill('SIGTERM');
    setTimeout(() => server.kill('SIGKILL'), STOP_GRACE_MS).unref();
  });

  return new Promise((resolve, reject) => {
    server.once('error', (error) =>
      reject(
        new CommandError(`Cannot run ${binary} (${causeOf(error)}). Set POCKETBASE_BIN to one that runs.`),
      ),
    );
    server.once('close', (code, killedBy) => {
      if (signal.aborted) return resolve();
      const how = killedBy ?? `exit code ${code}`;
      reject(new CommandError(`PocketBase stopped (${how}). Mend what it reported, then start again.`));
    });
  });
}

/** False if the server was stopped before it answered. */
export async function becomesHealthy(url: string, signal: AbortSignal): Promise<boolean> {
  while (!signal.aborted) {
    const response = await fetch(url + POCKETBASE_PATHS.health, { signal, redirect: 'manual' }).catch(
      () => undefined,
    );
    // With a domain, the plain port answers only with a redirect.
    if (response && response.status < 400) return true;
    await delay(HEALTH_POLL_MS);
  }
  return false;
}
