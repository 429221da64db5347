import { fold } from '@/domain/text';
import { quote, type Row } from './table';

export interface Column<Field extends string> {
  /** The header's text, made unique. */
  title: string;
  /** Undefined when the header names no field, or one that an earlier column has. */
  field?: Field;
}

export interface Cell<Field extends string> extends Column<Field> {
  text: string;
}

/** `Birth date`, `birth_date` and `BIRTHDATE` are one header. */
const spelling = (header: string): string => fold(header).replace(/[\s_\-()]/g, '');

export function recogniseColumns<Field extends string>(
  header: Row,
  fields: readonly Field[],
): Column<Field>[] {
  const unclaimed = new Map(fields.map((field) => [spelling(field), field]));
  const titles = new Set<string>();
  return header.cells.map((text, index) => {
    const field = unclaimed.get(spelling(text));
    unclaimed.delete(spelling(text));
    const title = text && !titles.has(text) ? text : `${text} (column ${index + 1})`.trim();
    titles.add(title);
    return { title, field };
  });
}

/** The cells that hold something. An empty one says nothing, so it never clears a stored value. */
export const filledCells = <Field extends string>(
  row: Row,
  columns: readonly Column<Field>[],
): Cell<Field>[] =>
  columns.map((column, index) => ({ ...column, text: row.cells[index] ?? '' })).filter(({ text }) => text);

/** Why a row cannot be read by these columns, if it cannot. */
export function misfit({ cells }: Row, header: Row): string | undefined {
  // An unquoted separator has pushed every later cell into the wrong column.
  if (cells.slice(header.cells.length).some(Boolean))
    return 'It has more cells than the header. Put quotes around cells that hold the separator.';
  if (header.cells.every((title, index) => title === cells[index])) return 'It repeats the header.';
  if (/^(grand |sub)?totals?:?$/i.test(cells.find(Boolean) ?? '')) return 'It is a row of totals.';
  return undefined;
}

export const aboutCell = ({ title, text }: Cell<string>, problem: string): string =>
  `${title} ${quote(text)}: ${problem}`;
