import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { FILE_LIMITS, inMegabytes, type Row, tidy, UnreadableFile } from './table';

export interface Sheet {
  name: string;
  rows: Row[];
}

/** From the archive's directory, without unpacking. No part is ever inflated past its stated size. */
function unpackedBytes(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}

/** The reader fills every gap up to a sheet's last cell, so one stray cell can cost gigabytes. */
function refuseVastSheet(xml: string): void {
  let [lastColumn, lastRow] = ['A', 0];
  for (const [, column = '', row] of xml.matchAll(/[ :](?:r=["'])?([A-Z]{1,3})(\d+)["']/g)) {
    if (column.length > lastColumn.length || (column.length === lastColumn.length && column > lastColumn))
      lastColumn = column;
    lastRow = Math.max(lastRow, Number(row));
  }
  const columns = [...lastColumn].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  if (columns * lastRow > FILE_LIMITS.sheetCells)
    throw new UnreadableFile(
      `A sheet reaches to row ${lastRow} and column ${lastColumn}, which is too many cells. Delete its empty rows and columns, or save it as CSV.`,
    );
}

/** Checked, and handed on uncompressed so that nothing is inflated twice. */
function checkedParts(bytes: Uint8Array): Uint8Array {
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) });
  for (const [name, part] of Object.entries(parts))
    if (name.includes('worksheets/')) refuseVastSheet(strFromU8(part));
  return zipSync(parts, { level: 0 });
}

/** A workbook's dates have no time zone. The reader gives them as UTC, a hair off the second. */
function textOf(value: unknown): string {
  if (!(value instanceof Date)) return tidy(String(value ?? ''));
  if (Number.isNaN(value.getTime())) return 'not a date';
  const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
  return rounded.toISOString().slice(0, 19).replace('T00:00:00', '');
}

const RUNNING_CLOCK = Date.now;

/**
 * The reader halves its step whenever one took 7 ms, and recurses for each, so on a slow or busy machine a large
 * sheet overflows the stack. With the clock stopped its steps only grow. The worker and the command do nothing
 * else meanwhile.
 */
async function withClockStopped<Result>(work: () => Promise<Result>): Promise<Result> {
  const stoppedAt = Date.now();
  Date.now = () => stoppedAt;
  try {
    return await work();
  } finally {
    Date.now = RUNNING_CLOCK;
  }
}

export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const size = unpackedBytes(bytes);
    if (size > FILE_LIMITS.unpackedBytes)
      throw new UnreadableFile(
        `It unpacks to ${inMegabytes(size)}, and the limit is ${inMegabytes(FILE_LIMITS.unpackedBytes)}. Save it as CSV, or split it.`,
      );
    return (await withClockStopped(() => readXlsxFile(checkedParts(bytes)))).map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile('It is damaged, or not an Excel workbook. Save it again as XLSX or CSV.');
  }
}
