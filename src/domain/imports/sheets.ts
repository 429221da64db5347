// Agencies keep one list on several sheets, such as Women and Men. Those with one header are read as one table.
import { readGender, spelling } from './cells/words';
import { holdsPeople } from './fields';
import { fieldNamed } from './headers';
import { FILE_LIMITS, type ImportKind, type Row, type Table, tooManyRows } from './table';

export interface NamedTable extends Pick<Table, 'header' | 'rows'> {
  name: string;
}

/** With the number of its repeat, since a header can stand twice. */
function keysOf({ cells }: Row): string[] {
  const titles = cells.slice(0, cells.findLastIndex(Boolean) + 1).map(spelling);
  return titles.map(
    (title, index) => `${title} ${titles.slice(0, index).filter((one) => one === title).length}`,
  );
}

/** In any order of the columns, and any letter case. */
export const haveSameHeader = (a: NamedTable, b: NamedTable): boolean =>
  keysOf(a.header).sort().join() === keysOf(b.header).sort().join();

const SHEET_COLUMN = 'Gender (from the sheet)';

/** Under the first sheet's header. Each sheet's lines are numbered on from the last of the sheet before. */
export function joinSheets(
  kind: ImportKind,
  [first, ...others]: [NamedTable, ...NamedTable[]],
): Omit<Table, 'sheets'> {
  const sheets = [first, ...others];
  const keys = keysOf(first.header);
  const namesGender =
    holdsPeople(kind) &&
    sheets.every(({ name }) => readGender(name) && name.length > 1) &&
    !first.header.cells.some((title) => fieldNamed(kind, title) === 'gender');
  let after = 0;
  const parts: NonNullable<Table['parts']> = [];
  const rows = sheets.flatMap(({ name, header, rows }) => {
    const places = keys.map((key) => keysOf(header).indexOf(key));
    const offset = after;
    parts.push({ sheet: name, after });
    after += (rows.at(-1) ?? header).line;
    return rows.map(({ line, cells }) => ({
      line: line + offset,
      cells: [
        ...places.map((place) => cells[place] ?? ''),
        ...(namesGender ? [name] : []),
        ...cells.slice(keys.length),
      ],
    }));
  });
  if (rows.length > FILE_LIMITS.rows) throw tooManyRows();
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const titles = [...first.header.cells.slice(0, keys.length), ...(namesGender ? [SHEET_COLUMN] : [])];
  // A sheet has no separator that could go astray, so a cell past the header is in a column without a title.
  const cells = Array.from(
    { length: Math.min(Math.max(width, titles.length), FILE_LIMITS.columns) },
    (_, index) => titles[index] ?? '',
  );
  return { header: { line: first.header.line, cells }, rows, parts };
}
