import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { signInAsAdmin } from '@/cli/client/admin';
import { causeOf, CommandError } from '@/cli/commandError';
import { backupIn, claimAgencyFolder, dataOption, maintain } from '@/cli/maintenance/maintain';
import { urlOption } from '@/cli/options';
import { backupName } from '@/domain/system';

type Opener = () => Promise<AsyncIterable<unknown>>;

async function backUpServer(url: string, name: string): Promise<Opener> {
  const client = await signInAsAdmin(url);
  await client.backups.create(name);
  return async () => {
    const { ok, status, body } = await fetch(
      client.backups.getDownloadURL(await client.files.getToken(), name),
    );
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    return body as unknown as AsyncIterable<Uint8Array>;
  };
}

async function backUpFolder(given: string, name: string): Promise<Opener> {
  const folder = await claimAgencyFolder(given);
  await maintain(folder, { kind: 'backup', name });
  return async () => createReadStream(backupIn(folder, name));
}

/** The file gets its name only when it is whole, so that half a backup is never taken for one. */
async function copy(open: Opener, file: string): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await pipeline(await open(), createWriteStream(partial, { mode: 0o600 }));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    throw new CommandError(`Cannot copy the backup to ${file} (${causeOf(error)}). Choose another file.`);
  }
}

async function backup(
  file: string | undefined,
  { url, data }: { url: string; data?: string },
): Promise<void> {
  if (file && existsSync(file)) throw new CommandError(`${file} already exists. Choose another name.`);
  const name = backupName('matchdeck', Date.now());
  const open = await (data ? backUpFolder(data, name) : backUpServer(url, name));
  console.log(`Created the backup ${name}.`);
  if (!file) return;
  await copy(open, file);
  console.log(`Copied it to ${file}.`);
}

export const backupCommand = (): Command =>
  new Command('backup')
    .description('back up the database and its files')
    .argument('[file]', 'also copy the backup here')
    .addOption(urlOption())
    .addOption(dataOption())
    .action(backup);
