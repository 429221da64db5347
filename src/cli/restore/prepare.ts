import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { CommandError } from '@/cli/commandError';
import { attempt, backupIn } from '@/cli/maintenance/maintain';
import { holdsAgency } from '@/cli/serve/dataFolder';
import { pathsUnder } from '@/cli/serve/permissions';
import { LASTING_LISTS, RESTORE_PATHS } from '@/protocol/dataFolder';
import { ENV } from '@/protocol/startup';
import { syncToDisk } from './swap';

const TRIED = 'backup.zip';

function copyLists(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of LASTING_LISTS)
    if (existsSync(path.join(from, name))) copyFileSync(path.join(from, name), path.join(to, name));
}

/** Unpacks, checks and migrates a backup apart from the data. Gives the reason if it is of no use. */
export async function prepareRestore(folder: string, zip: string): Promise<string> {
  const root = path.join(folder, RESTORE_PATHS.root);
  mkdirSync(root, { recursive: true });
  const trial = mkdtempSync(path.join(root, 'trial-'));
  mkdirSync(backupIn(trial, ''));
  symlinkSync(zip, backupIn(trial, TRIED));
  const { failure } = await attempt(trial, { kind: 'unpack', name: TRIED }, { [ENV.trial]: '1' });
  if (failure) {
    rmSync(root, { recursive: true });
    return `the backup did not pass its check (${failure.replaceAll(trial + path.sep, '')}). Try another.`;
  }
  rmSync(backupIn(trial, ''), { recursive: true });
  copyLists(trial, path.join(folder, RESTORE_PATHS.listsInBackup));
  copyLists(path.dirname(zip), path.join(folder, RESTORE_PATHS.listsBesideBackup));
  pathsUnder(trial).forEach(syncToDisk);
  renameSync(trial, path.join(folder, RESTORE_PATHS.incoming));
  return '';
}

/** A folder that was to be filled from a backup must not start as a new agency. */
export function clearInterruptedRestore(folder: string): void {
  const root = path.join(folder, RESTORE_PATHS.root);
  if (!existsSync(root) || existsSync(path.join(folder, RESTORE_PATHS.replaced))) return;
  if (!holdsAgency(folder))
    throw new CommandError(`A restore into ${folder} was interrupted. Run "matchdeck restore" again.`);
  rmSync(root, { recursive: true });
  console.error('A restore was interrupted before it changed anything. The data is as it was.');
}
