export const IMPORT_KINDS = ['profiles', 'customers', 'swipes', 'matches', 'notes', 'photos'] as const;

export type ImportKind = (typeof IMPORT_KINDS)[number];

const MEGABYTE = 1024 * 1024;

export const FILE_LIMITS = {
  rows: 500_000,
  columns: 500,
  bytes: 100 * MEGABYTE,
  unpackedBytes: 400 * MEGABYTE,
  /** Of a sheet, with the empty ones before the last of each row. */
  sheetCells: 50_000_000,
  photoZipBytes: 1000 * MEGABYTE,
  photos: 20_000,
  photoBytes: 15 * MEGABYTE,
  /** How far down the header may stand, in rows that hold something. */
  headerDepth: 25,
} as const;

export const inMegabytes = (bytes: number): string => `${Math.ceil(bytes / MEGABYTE)} MB`;

/** A row of a file of any format, as trimmed text. Rows that hold nothing are never made. */
export interface Row {
  /** Where the row starts in the file, counted from 1. */
  line: number;
  cells: string[];
}

export interface Table {
  header: Row;
  rows: Row[];
  /** Of a workbook: all sheets that hold something. */
  sheets: string[];
  /** The sheets that were read, each with the number after which its lines are counted. */
  parts?: { sheet: string; after: number }[];
  /** Of photos: the archive, with an entry for each row. */
  zip?: { bytes: Uint8Array; entries: { name: string; size: number }[] };
}

/** Nothing in the file can be trusted, so none of it is imported. */
export class UnreadableFile extends Error {}

export class WrongEncoding extends UnreadableFile {}

export const tooManyRows = (): UnreadableFile =>
  new UnreadableFile(
    `It has more than ${FILE_LIMITS.rows.toLocaleString('en-US')} rows. Split it, and import the parts in turn.`,
  );

/** Spreadsheets and web pages leave invisible characters in cells, and a Mac splits accents from letters. */
export const tidy = (cell: string): string =>
  /[^ -~]/.test(cell)
    ? cell
        .replace(/[\u200b\u202a-\u202e\ufeff]/g, '')
        .replace(/[\u00a0\u202f]/g, ' ')
        .trim()
        .normalize('NFC')
    : cell.trim();

const QUOTED_LENGTH = 40;

/** A cell as a message shows it: short, and on one line. */
export const quote = (cell: string): string =>
  JSON.stringify(cell.length > QUOTED_LENGTH ? `${cell.slice(0, QUOTED_LENGTH)}…` : cell);

/** Where the user finds a row: `line 4`, `line 4 of "Men"` or `"ada.jpg"`. */
export function placeOf({ parts = [], zip, rows }: Table, line: number): string {
  if (zip) return JSON.stringify(rows[line - 1]?.cells[0] ?? '');
  const part = parts.length > 1 ? parts.findLast(({ after }) => after < line) : undefined;
  return part ? `line ${line - part.after} of ${quote(part.sheet)}` : `line ${line}`;
}
