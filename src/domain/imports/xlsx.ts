import type { CellObject } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { DAY_MS } from '@/domain/time';
import { FILE_LIMITS, type Row, tidy, UnreadableFile } from './table';
import { listZip, unzip } from './zip';

export interface Sheet {
  name: string;
  rows: Row[];
}

/** Day 0 of the two calendars that a workbook can count in. */
const EPOCH_MS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

/** A workbook's dates have no time zone, and are stored a hair off the second. */
function dateText(days: number, epochMs: number): string {
  const date = new Date(epochMs + Math.round((days * DAY_MS) / 1000) * 1000);
  return Number.isNaN(date.getTime())
    ? 'not a date'
    : date.toISOString().slice(0, 19).replace('T00:00:00', '');
}

/** Both the rows and their cells are sparse arrays. */
function rowsOf(name: string, data: CellObject[][], textOf: (cell?: CellObject) => string): Row[] {
  if (data.reduce((sum, { length }) => sum + length, 0) > FILE_LIMITS.sheetCells)
    throw new UnreadableFile(
      `The sheet "${name}" has too many cells. Delete its empty rows and columns, or save it as CSV.`,
    );
  return data
    .map((cells, index) => ({ line: index + 1, cells: Array.from(cells, textOf) }))
    .filter(({ cells }) => cells.some(Boolean));
}

const isWorkbookPart = (name: string): boolean => /^(?:xl\/|_rels\/|\[Content).*\.(?:xml|rels)$/i.test(name);

export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  const sheetJs = await import('@e965/xlsx');
  const isDateFormat = (sheetJs.SSF as { is_date: (format: string) => boolean }).is_date;
  try {
    const parts = listZip(bytes, FILE_LIMITS.unpackedBytes)
      .map(({ name }) => name)
      .filter(isWorkbookPart);
    // SheetJS would inflate a part past the size that it states, so it gets them unpacked.
    const book = sheetJs.read(zipSync(unzip(bytes, parts), { level: 0 }), {
      ...{ dense: true, cellNF: true, UTC: true },
      ...{ cellText: false, cellHTML: false, cellFormula: false },
    });
    const epochMs = EPOCH_MS[book.Workbook?.WBProps?.date1904 ? 1904 : 1900];
    const textOf = ({ t: type, v: value = '', z: format }: CellObject = { t: 'z' }): string => {
      if (type === 'n' && isDateFormat(String(format))) return dateText(Number(value), epochMs);
      return type === 'e' ? '' : tidy(String(value));
    };
    return book.SheetNames.map((name) => {
      // SheetJS leaves out a sheet that it cannot parse.
      const sheet = book.Sheets[name];
      if (!sheet) throw new UnreadableFile(`Its sheet "${name}" is damaged. Save it again as XLSX or CSV.`);
      return { name, rows: rowsOf(name, sheet['!data'] ?? [], textOf) };
    });
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile('It is damaged, or not an Excel workbook. Save it again as XLSX or CSV.');
  }
}
