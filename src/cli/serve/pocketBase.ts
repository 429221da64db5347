import { type ChildProcess, spawn } from 'node:child_process';
import { totalmem } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { causeOf, CommandError } from '@/cli/commandError';
import { swapInRestore } from '@/cli/restore/swap';
import { POCKETBASE_PATHS } from '@/protocol/constants';
import { SENDER_NEEDED } from '@/protocol/sender';
import { ENV, FIRST_ACCOUNTS_CREATED, RESTORE_PREPARED } from '@/protocol/startup';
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

export const serverEnvironment = (): NodeJS.ProcessEnv => ({
  ...process.env,
  // Never inherited: only --demo may shift the server's clock, or keep its mail back.
  [ENV.sample]: '',
  [ENV.clockFile]: '',
  [ENV.node]: process.execPath,
  // Go looks here before the system's zones, which may be old, incomplete or missing.
  ZONEINFO: path.join(__dirname, 'zoneinfo.zip'),
});

/** The hooks' JavaScript engine makes much garbage. Collecting it less often is quicker, while there is room. */
function garbageCollection(): NodeJS.ProcessEnv {
  const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return { GOGC: '300', GOMEMLIMIT: String(Math.round(memoryBytes / 2)) };
}

const argumentsFor = ({ dataFolder, address, secure, origins }: Launch): string[] => [
  'serve',
  ...(secure ? [secure.domain, `--https=${secure.listen}`] : []),
  `--http=${address.listen}`,
  `--origins=${origins}`,
  '--hooksPool=200',
  ...folderArguments(dataFolder),
];

/**
 * SIGKILL gives this process no chance to stop its server. A shell that reads from us sees the pipe close,
 * and does it instead. Windows ends a process's children by itself.
 */
export function endWithThisProcess(server: ChildProcess): void {
  if (process.platform === 'win32' || !server.pid) return;
  const watchdog = spawn('/bin/sh', ['-c', `read _ || kill -9 ${server.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () =>
    console.error('Without /bin/sh, killing this command leaves PocketBase running.'),
  );
  server.once('exit', () => watchdog.kill('SIGKILL'));
}

function runOnce(launch: Launch): Promise<void> {
  const { binary, env, signal, onFirstAccounts } = launch;
  const server = spawn(binary, argumentsFor(launch), {
    env: { ...garbageCollection(), ...serverEnvironment(), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  endWithThisProcess(server);

  function stop(): void {
    server.kill('SIGTERM');
    setTimeout(() => server.kill('SIGKILL'), STOP_GRACE_MS).unref();
  }
  signal.addEventListener('abort', stop);

  for (const input of [server.stdout, server.stderr])
    createInterface({ input }).on('line', (line) => {
      if (line.includes(FIRST_ACCOUNTS_CREATED)) onFirstAccounts();
      else if (line.includes(SENDER_NEEDED)) launch.onSenderNeeded();
      else if (line.includes(RESTORE_PREPARED)) stop();
      else if (!BANNER.test(stripVTControlCharacters(line))) console.error(line);
    });

  return new Promise((resolve, reject) => {
    server.once('error', (error) =>
      reject(
        new CommandError(`Cannot run ${binary} (${causeOf(error)}). Set POCKETBASE_BIN to one that runs.`),
      ),
    );
    server.once('close', (code, killedBy) => {
      signal.removeEventListener('abort', stop);
      if (signal.aborted || server.killed) return resolve();
      const how = killedBy ?? `exit code ${code}`;
      reject(new CommandError(`PocketBase stopped (${how}). Mend what it reported, then start again.`));
    });
  });
}

/** Runs the server until it is stopped, and starts it again after each restore. */
export async function runPocketBase(launch: Launch): Promise<void> {
  while (!launch.signal.aborted) {
    await runOnce(launch);
    swapInRestore(launch.dataFolder);
  }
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
