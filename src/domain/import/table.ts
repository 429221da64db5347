export interface Row {
  /** Where the row starts in the file, counted from 1. */
  line: number;
  cells: string[];
}

/** A file of any format, as trimmed text and without its empty rows. */
export interface Table {
  header: Row;
  rows: Row[];
}

/** Nothing in the file can be trusted, so none of it is imported. */
export class UnreadableFile extends Error {}

export interface Warning {
  line: number;
  text: string;
}

export interface Entry<Values> {
  line: number;
  values: Values;
}

/** What a file would write. Each row that has no entry has a warning that says why. */
export interface Plan<Values> {
  entries: Entry<Values>[];
  warnings: Warning[];
}

export const skipping = (line: number, reason: string): Warning => ({ line, text: `skipped. ${reason}` });

export const describeWarnings = (warnings: readonly Warning[]): string[] =>
  [...warnings].sort((a, b) => a.line - b.line).map(({ line, text }) => `Line ${line}: ${text}`);

const QUOTED_LENGTH = 40;

/** A cell as a message shows it: short, and on one line. */
export const quote = (cell: string): string =>
  JSON.stringify(cell.length > QUOTED_LENGTH ? `${cell.slice(0, QUOTED_LENGTH)}…` : cell);
