import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import path from 'node:path';
import { BACKUPS_FOLDER, LASTING_LISTS, RESTORE_PATHS } from '@/protocol/dataFolder';

const STAYING = [BACKUPS_FOLDER, RESTORE_PATHS.root, ...LASTING_LISTS, '.autocert_cache', 'lost+found'];

/** The names in a folder that a restore replaces. */
export const replaceable = (folder: string): string[] =>
  readdirSync(folder).filter((name) => !STAYING.includes(name));

export const isPrepared = (folder: string): boolean => existsSync(path.join(folder, RESTORE_PATHS.incoming));

export function syncToDisk(file: string): void {
  const handle = openSync(file, 'r');
  fsyncSync(handle);
  closeSync(handle);
}

function moveContents(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of replaceable(from)) renameSync(path.join(from, name), path.join(to, name));
  syncToDisk(to);
}

/** Puts a prepared backup in the place of the data. If it is cut off, the next call carries on. */
export function swapInRestore(folder: string): void {
  if (!isPrepared(folder)) return;
  const incoming = path.join(folder, RESTORE_PATHS.incoming);
  const replaced = path.join(folder, RESTORE_PATHS.replaced);
  if (!existsSync(replaced)) {
    moveContents(folder, `${replaced}.partial`);
    renameSync(`${replaced}.partial`, replaced);
  }
  moveContents(incoming, folder);
  rmSync(incoming, { recursive: true });
}
