import { existsSync, openAsBlob, statSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import type PocketBase from 'pocketbase';
import { signInAsAdmin } from '@/cli/client/admin';
import { CommandError } from '@/cli/commandError';
import { attempt, backupIn, dataOption, maintain } from '@/cli/maintenance/maintain';
import { urlOption } from '@/cli/options';
import { prepareRestore } from '@/cli/restore/prepare';
import { isPrepared, replaceable, swapInRestore } from '@/cli/restore/swap';
import { claimDataFolder, holdsAgency, resolveDataFolder } from '@/cli/serve/dataFolder';
import { isFailure } from '@/domain/failure';
import { backupName, type Restored } from '@/domain/system';
import { restoreBackup } from '@/protocol/restore';

const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();

const unknownBackup = (backup: string): CommandError =>
  new CommandError(`${backup} is neither a file nor one of the server's backups. Check the name.`);

async function upload(client: PocketBase, file: string, key: string): Promise<void> {
  try {
    await client.backups.upload({ file: new File([await openAsBlob(file)], key) });
  } catch (error) {
    if (!isFailure(error) || error.response.data?.file?.code !== 'validation_invalid_mime_type') throw error;
    throw new CommandError(`${file} is not a zip file. Give one that "matchdeck backup" or the server made.`);
  }
}

async function restoreServer(url: string, backup: string): Promise<Restored> {
  const client = await signInAsAdmin(url);
  const key = isFile(backup) ? backupName('uploaded', Date.now()) : backup;
  if (isFile(backup)) await upload(client, backup, key);
  else if (!(await client.backups.getFullList()).some((kept) => kept.key === key))
    throw unknownBackup(backup);
  const outcome = await restoreBackup(client, key);
  if ('failure' in outcome) throw new CommandError(outcome.failure);
  return outcome;
}

async function restoreFolder(folder: string, backup: string): Promise<Partial<Restored>> {
  const source = [backup, backupIn(folder, backup)].find(isFile);
  if (!source) throw unknownBackup(backup);
  // A restore clears the folder, so it must not be one that holds anything else.
  if (existsSync(folder) && !holdsAgency(folder) && !isPrepared(folder) && replaceable(folder).length > 0)
    throw new CommandError(`${folder} holds other files. Choose an empty folder.`);
  await claimDataFolder(folder);
  const undo = holdsAgency(folder) ? backupName('before_restore', Date.now()) : undefined;
  const unsaved = undo && (await attempt(folder, { kind: 'backup', name: undo })).failure;
  if (unsaved)
    throw new CommandError(
      `Nothing was restored, since what ${folder} holds cannot be backed up first (${unsaved}). ` +
        `If it is damaged, restore ${source} into an empty folder.`,
    );
  const failure = await prepareRestore(folder, path.resolve(source));
  if (failure) throw new CommandError(`Nothing was restored: ${failure}`);
  swapInRestore(folder);
  return { undo, notice: await maintain(folder, { kind: 'finishRestore' }) };
}

async function restore(backup: string, { url, data }: { url: string; data?: string }): Promise<void> {
  const { undo, notice } = await (data
    ? restoreFolder(resolveDataFolder(data), backup)
    : restoreServer(url, backup));
  console.log(`Restored ${backup}.${undo ? ` What it replaced is in the backup ${undo}.` : ''}`);
  if (notice) console.log(notice);
}

export const restoreCommand = (): Command =>
  new Command('restore')
    .description('replace the database and its files with a backup')
    .argument('<backup>', 'a file, or the name of a backup that the server keeps')
    .addOption(urlOption())
    .addOption(dataOption())
    .action(restore);
