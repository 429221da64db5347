// CSV that a spreadsheet shows as it was written: no cell is run as a formula or rounded as a number.
import Papa from 'papaparse';

/** A number with a fixed count of decimals, such as `-12.50`. As text, its minus would be taken for a formula. */
export class Decimal {
  constructor(private readonly digits: string) {}

  toString(): string {
    return this.digits;
  }
}

export type CellValue = string | number | Decimal;

/** Text that starts a formula, or digits that would lose a leading zero or their last places. */
const AT_RISK = /^'*(?:[=+\-@\t\r]|0\d+$|\d{11,}$)/;

/** Without it, Excel misreads accents. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Text at risk gets a leading apostrophe, which is how spreadsheets mark text. Papa's own escaping would mark a `Decimal` too. */
const withTextMark = (cell: unknown): unknown =>
  typeof cell !== 'number' && !(cell instanceof Decimal) && AT_RISK.test(String(cell))
    ? `'${String(cell)}`
    : cell;

const hasTextMark = (cell: unknown): boolean =>
  typeof cell === 'string' && cell.startsWith("'") && AT_RISK.test(cell);

export function csvLines(rows: readonly (readonly unknown[])[]): string {
  const marked = rows.map((row) => row.map(withTextMark));
  return rows.length > 0 ? `${Papa.unparse(marked, { quotes: hasTextMark })}\r\n` : '';
}

export const withoutTextMark = (cell: string): string => (hasTextMark(cell) ? cell.slice(1) : cell);
