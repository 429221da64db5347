export const IMPORT_KINDS = ['profiles', 'customers', 'swipes', 'matches'] as const;

export type ImportKind = (typeof IMPORT_KINDS)[number];

const MEGABYTE = 1024 * 1024;

export const FILE_LIMITS = {
  rows: 500_000,
  columns: 500,
  bytes: 100 * MEGABYTE,
  unpackedBytes: 400 * MEGABYTE,
  /** Of a sheet, with the empty ones before the last of each row. */
  sheetCells: 50_000_000,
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
