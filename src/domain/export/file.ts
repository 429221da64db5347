import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import { BYTE_ORDER_MARK, type CellValue, csvLines } from '@/domain/spreadsheet';
import type { ExportFormat } from './log';

const WORKBOOK_ROWS = 1_048_576;
const ROWS_PER_PART = 5000;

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
  // A cell of the type String is text whatever it starts with.
  const cellOf = (value: CellValue): Cell =>
    value === '' ? null : typeof value === 'string' ? { type: String, value } : value;
  return writeXlsxFile(
    rows.map((row) => row.map(cellOf)),
    { sheet, stickyRowsCount: 1 },
  ).toBlob();
}
