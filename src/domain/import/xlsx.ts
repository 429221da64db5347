import { unzipSync, zipSync } from 'fflate';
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

/** The reader would inflate in workers made from blobs, which the page's security policy forbids. */
const uncompressed = (bytes: Uint8Array): Uint8Array =>
  zipSync(unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) }), { level: 0 });

/** A workbook's dates have no time zone. The reader gives them as UTC, a hair off the second. */
function textOf(value: unknown): string {
  if (!(value instanceof Date)) return tidy(String(value ?? ''));
  if (Number.isNaN(value.getTime())) return 'not a date';
  const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
  return rounded.toISOString().slice(0, 19).replace('T00:00:00', '');
}

export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const size = unpackedBytes(bytes);
    if (size > FILE_LIMITS.unpackedBytes)
      throw new UnreadableFile(
        `It unpacks to ${inMegabytes(size)}, and the limit is ${inMegabytes(FILE_LIMITS.unpackedBytes)}. Save it as CSV, or split it.`,
      );
    return (await readXlsxFile(uncompressed(bytes))).map(({ sheet, data }) => ({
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
