// CSV that a spreadsheet shows as it was written: no cell is run as a formula or rounded as a number.
import Papa from 'papaparse';

export type CellValue = string | number;

/** Text that starts a formula, or digits that would lose a leading zero or their last places. */
const AT_RISK = /^'*(?:[=+\-@\t\r]|0\d+$|\d{11,}$)/;

/** Without it, Excel misreads accents. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Text at risk gets a leading apostrophe, which is how spreadsheets mark text. */
export const csvLines = (rows: readonly (readonly unknown[])[]): string =>
  rows.length > 0 ? `${Papa.unparse(rows as unknown[][], { escapeFormulae: AT_RISK })}\r\n` : '';

export const withoutTextMark = (cell: string): string =>
  cell.startsWith("'") && AT_RISK.test(cell) ? cell.slice(1) : cell;
