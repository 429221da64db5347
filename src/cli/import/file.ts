import { readFile, stat } from 'node:fs/promises';
import { causeOf, CommandError } from '@/cli/commandError';
import { type FileOptions, readTable, refuseOversize } from '@/domain/imports/file';
import type { ImportKind, Table } from '@/domain/imports/table';

export async function loadTable(kind: ImportKind, file: string, options: FileOptions): Promise<Table> {
  const unreadable = (error: unknown): never => {
    throw new CommandError(`Cannot read ${file} (${causeOf(error)}). Check the path.`);
  };
  refuseOversize(kind, (await stat(file).catch(unreadable)).size);
  return readTable(kind, await readFile(file).catch(unreadable), options);
}
