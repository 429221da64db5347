import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import { BYTE_ORDER_MARK, type CellValue, csvLines, Decimal } from '@/domain/spreadsheet';
import type { ExportFormat } from './log';

const WORKBOOK_ROWS = 1_048_576;
const ROWS_PER_PART = 5000;

/** A workbook spells a character that XML cannot hold as `_x000B_`, so text that looks like that is escaped too. */
const UNWRITABLE = /_(?=x[\da-f]{4}_)|[^\t\n -\uffff]/gi;

const escaped = (text: string): string =>
  text.replace(UNWRITABLE, (one) => `_x${one.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);

function cellOf(value: CellValue): Cell {
  if (value instanceof Decimal) {
    const format = String(value)
      .replace(/^-?\d+/, '#,##0')
      .replace(/\d/g, '0');
    return { type: Number, value: Number(String(value)), format };
  }
  // A cell of the type String is text whatever it starts with.
  return value === '' ? null : typeof value === 'string' ? { type: String, value: escaped(value) } : value;
}

export async function fileOf(
  rows: readonly CellValue[][],
  format: ExportFormat,
  sheet: string,
): Promise<Blob> {
  if (format === 'csv') {
    const parts = [BYTE_ORDER_MARK];
    for (let start = 0; start < rows.length; start += ROWS_PER_PART)
      parts.push(csvLines(rows.slice(start, start + ROWS_PER_PART)));
    return new Blob(parts, { type: 'text/csv' });
  }
  if (rows.length > WORKBOOK_ROWS) throw new Error('A workbook cannot hold so many rows. Export as CSV.');
  return writeXlsxFile(
    rows.map((row) => row.map(cellOf)),
    { sheet, stickyRowsCount: 1 },
  ).toBlob();
}
