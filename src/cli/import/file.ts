import { readFile } from 'node:fs/promises';
import { causeOf, CommandError } from '@/cli/commandError';
import { readCsv } from '@/domain/import/csv';
import type { Table } from '@/domain/import/table';

export async function readTable(file: string): Promise<Table> {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    const cause = causeOf(error);
    throw new CommandError(
      cause === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? `${file} is not UTF-8 text. Save it as "CSV UTF-8" and import that.`
        : `Cannot read ${file} (${cause}). Check the path.`,
    );
  }
  return readCsv(text);
}
