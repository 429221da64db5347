import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Option } from 'commander';
import { CommandError } from '@/cli/commandError';
import { findPocketBase, usualSources } from '@/cli/serve/binary';
import { claimDataFolder, holdsAgency, resolveDataFolder } from '@/cli/serve/dataFolder';
import { endWithThisProcess, folderArguments, serverEnvironment } from '@/cli/serve/pocketBase';
import { BACKUPS_FOLDER } from '@/protocol/dataFolder';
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

export const backupIn = (dataFolder: string, name: string): string =>
  path.join(dataFolder, BACKUPS_FOLDER, name);

function outputOf(binary: string, args: string[], variables: Record<string, string>): Promise<string> {
  // With a password in its environment, PocketBase would create the first accounts.
  const env = { ...serverEnvironment(), [ENV.password]: '', ...variables };
  return new Promise((resolve) =>
    endWithThisProcess(
      execFile(binary, args, { env }, (error, stdout, stderr) => resolve(stdout + stderr || String(error))),
    ),
  );
}

interface Outcome {
  /** Empty on success. */
  failure: string;
  notice: string;
}

/** Has PocketBase do one task in a claimed folder. The task goes by file: arguments are public. */
export async function attempt(dataFolder: string, task: MaintenanceTask, variables = {}): Promise<Outcome> {
  const binary = await findPocketBase(usualSources());
  const scratch = await mkdtemp(path.join(tmpdir(), 'matchdeck-'));
  try {
    const taskFile = path.join(scratch, 'task.json');
    await writeFile(taskFile, JSON.stringify(task));
    const args = [MAINTENANCE.command, taskFile, ...folderArguments(dataFolder)];
    const output = await outputOf(binary, args, variables);
    const [failure = ''] = output.split(MAINTENANCE.outcome)[1]?.split('\n') ?? [
      `PocketBase stopped: ${output}`,
    ];
    const [notice = ''] = output.split(MAINTENANCE.notice)[1]?.split('\n') ?? [];
    return { failure: failure.trim().replace(/\s+/g, ' '), notice: notice.trim() };
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** Gives what the user should be told, if anything. */
export async function maintain(dataFolder: string, task: MaintenanceTask): Promise<string> {
  const { failure, notice } = await attempt(dataFolder, task);
  if (failure) throw new CommandError(`Cannot finish in ${dataFolder}: ${failure}`);
  return notice;
}
