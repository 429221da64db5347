import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Option } from 'commander';
import { CommandError } from '@/cli/commandError';
import { findPocketBase, usualSources } from '@/cli/serve/binary';
import { claimDataFolder, holdsAgency, resolveDataFolder } from '@/cli/serve/dataFolder';
import { folderArguments } from '@/cli/serve/pocketBase';
import { ENV } from '@/protocol/startup';
import { MAINTENANCE, type MaintenanceTask } from '@/protocol/system';

export const dataOption = (): Option =>
  new Option('--data <folder>', 'work on the folder of a stopped server, with no password').conflicts('url');

/** Claims a folder that a server has filled. */
export async function claimAgencyFolder(given: string): Promise<string> {
  const folder = resolveDataFolder(given);
  if (!holdsAgency(folder)) throw new CommandError(`${folder} holds no agency. Check --data.`);
  await claimDataFolder(folder);
  return folder;
}

export const backupIn = (dataFolder: string, name: string): string => path.join(dataFolder, 'backups', name);

function outputOf(binary: string, args: string[]): Promise<string> {
  // With a password in its environment, PocketBase would create the first accounts.
  const env = { ...process.env, [ENV.password]: '' };
  return new Promise((resolve) =>
    execFile(binary, args, { env }, (error, stdout, stderr) => resolve(stdout + stderr || String(error))),
  );
}

/** Has PocketBase do one task in a claimed folder. The task goes by file: arguments are public. */
export async function maintain(dataFolder: string, task: MaintenanceTask): Promise<void> {
  const binary = await findPocketBase(usualSources());
  const scratch = await mkdtemp(path.join(tmpdir(), 'matchdeck-'));
  try {
    const taskFile = path.join(scratch, 'task.json');
    await writeFile(taskFile, JSON.stringify(task));
    const output = await outputOf(binary, [MAINTENANCE.command, taskFile, ...folderArguments(dataFolder)]);
    const reason = (output.split(MAINTENANCE.outcome)[1] ?? `PocketBase stopped: ${output}`).trim();
    if (reason) throw new CommandError(`Cannot finish in ${dataFolder}: ${reason.replace(/\s+/g, ' ')}`);
  } finally {
    await rm(scratch, { recursive: true });
  }
}
