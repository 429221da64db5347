import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { accessSync, constants, existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { causeOf, CommandError } from '@/cli/commandError';
import { swapInRestore } from '@/cli/restore/swap';
import { keepPrivate } from './permissions';

const databaseIn = (folder: string): string => path.join(folder, 'data.db');

export const holdsAgency = (folder: string): boolean => existsSync(databaseIn(folder));

/** npm runs scripts in the package's folder, and names the one that the user was in as INIT_CWD. */
export function resolveDataFolder(folder: string): string {
  const { INIT_CWD, npm_package_name: runningScriptOf } = process.env;
  return path.resolve((runningScriptOf === 'matchdeck' && INIT_CWD) || '.', folder);
}

function makeWritable(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    if (holdsAgency(folder)) accessSync(databaseIn(folder), constants.W_OK);
    keepPrivate(folder);
  } catch (error) {
    throw new CommandError(
      `Cannot write to the data folder ${folder} (${causeOf(error)}). Allow it, or choose another with --data.`,
    );
  }
}

/** Only on Linux and Windows does a socket's name vanish with its process. Elsewhere it is a file. */
async function lockAddress(folder: string): Promise<string> {
  const name = `matchdeck-${createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 24)}`;
  if (process.platform === 'linux') return `\0${name}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const file = path.join(tmpdir(), name);
  const visitor = connect(file);
  await once(visitor, 'connect').catch(() => rmSync(file, { force: true }));
  visitor.destroy();
  return file;
}

/**
 * Keeps other servers out of the folder for as long as this process lives. The lock is a listening socket:
 * a file in the folder would outlive a crash, go into backups and be replaced by a restore.
 */
export async function claimDataFolder(folder: string): Promise<void> {
  makeWritable(folder);
  const lock = createServer((socket) => socket.destroy()).unref();
  try {
    await once(lock.listen(await lockAddress(folder)), 'listening');
  } catch (error) {
    if (causeOf(error) !== 'EADDRINUSE') throw error;
    throw new CommandError(
      `Another Matchdeck server is using ${folder}. Stop it, or choose another folder with --data.`,
    );
  }
  swapInRestore(folder);
}
