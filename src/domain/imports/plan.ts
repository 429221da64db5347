// What the kinds of file share on the way from rows to entries.
import type { Id } from '@/domain/ids';
import { yearOf } from '@/domain/time';
import { checkFields, type FieldRules, type Now } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { type DateOrder, readMoment } from './cells/dates';
import { meansUnknown, readYesNo } from './cells/words';
import { type Column, repeats } from './columns';
import { LEFT_OUT } from './fields';
import type { Directory } from './identity';
import type { Traits } from './likeness';
import { quote, type Row, type Table } from './table';

export interface Setting {
  now: Now;
  timeZone: string;
  phoneRegion: string;
  people: Directory;
  matchmakers: readonly { id: Id; name: string }[];
}

export interface Remark {
  line: number;
  text: string;
}

export interface Entry {
  line: number;
  values: Values;
  /** Of a person: the key by which they were found among those stored, or `new`. */
  foundBy?: string;
}

/** What a file would write. Each of its rows is in exactly one of `entries`, `merged` and `refused`. */
export interface Plan {
  entries: Entry[];
  /** Rows that another row of the file speaks for. */
  merged: Remark[];
  refused: Remark[];
  warnings: Remark[];
}

export interface Cell {
  column: Column;
  text: string;
}

export const aboutCell = ({ column, text }: Cell, problem: string): string =>
  `${column.title} ${quote(text)}: ${problem}`;

export const retarget = (cell: Cell, target: string, title = cell.column.title): Cell =>
  target === cell.column.target ? cell : { column: { ...cell.column, target, title }, text: cell.text };

export const aboutRespelling = ({ ref = '' }: Traits): string =>
  `Someone has the ref ${quote(ref)}, which a spreadsheet takes for the same number. If this is them, write it so, in a column formatted as text.`;

export function readPerson({ text }: Cell, { people }: Setting): { value: Id } | { problem: string } {
  const [id, another] = people.named(text);
  if (id && !another) return { value: id };
  if (id) return { problem: 'Several profiles have it. Name the person by ref.' };
  const alike = people.withSameNumber(text);
  return {
    problem: alike
      ? aboutRespelling(alike)
      : 'No profile has this ref, email, phone or name. Import the profiles first.',
  };
}

/** The cells that hold something. An empty one says nothing, so it never clears a stored value. */
function filledCells(row: Row, columns: readonly Column[], verbatim: boolean): Cell[] {
  const cells: Cell[] = [];
  for (const column of columns) {
    const text = row.cells[column.index];
    if (!text || column.target === LEFT_OUT || (!verbatim && meansUnknown(text))) continue;
    if (!column.option) cells.push({ column, text });
    else if (readYesNo(text) !== 'no') cells.push({ column, text: column.option });
  }
  return cells;
}

const TOTALS = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|insgesamt|total general|totaux)\b[:\s\d]*$/i;
const FOOTNOTE =
  /^(?:#|\*|\/\/|©|(?:source|notes?|quelle|stand):|(?:page|seite) \d|\(?\d+ (?:rows|records|contacts)|(?:report |data )?(?:exported|generated|printed|downloaded|exportiert|erstellt|exporté|généré|exportado|generado) |end of )/i;

/** Why a row is not one of the table's, if it is not. */
function misfit({ cells }: Row, header: Row): string | undefined {
  // An unquoted separator has pushed every later cell into the wrong column.
  if (cells.slice(header.cells.length).some(Boolean))
    return 'It has more cells than the header. Put quotes around cells that hold the separator.';
  if (repeats(header.cells, cells)) return 'It repeats the header.';
  const filled = cells.filter(Boolean);
  if (TOTALS.test(filled[0] ?? '')) return 'It is a row of totals.';
  if (filled.every((cell) => /^(?:[-=_:+ ]+|```\w*)$/.test(cell))) return 'It is a ruled line.';
  return filled.length === 1 && FOOTNOTE.test(cells[0] ?? '') ? 'It is a remark on the table.' : undefined;
}

/** Calls `read` for each row of the table proper. Text that it returns is why the row is refused. */
export function planRows(
  { header, rows }: Table,
  columns: readonly Column[],
  read: (cells: Cell[], line: number, plan: Plan) => string | undefined,
): Plan {
  const plan: Plan = { entries: [], merged: [], refused: [], warnings: [] };
  const idIndex = columns.find(({ target }) => target === 'matchdeckId')?.index ?? -1;
  for (const row of rows) {
    // A row of our own export holds what was stored, be it "NA" or "Total".
    const verbatim =
      /^[a-z0-9]{15}$/.test(row.cells[idIndex] ?? '') && row.cells.length <= header.cells.length;
    const unfit = verbatim ? undefined : misfit(row, header);
    const refusal = unfit ?? read(filledCells(row, columns, verbatim), row.line, plan);
    if (refusal) plan.refused.push({ line: row.line, text: refusal });
  }
  return plan;
}

/** Gives undefined for text that it cannot read. The field's rule then checks what it gives. */
export type CellReader = (text: string, column: Column, setting: Setting) => unknown;

export const orderOf = ({ format }: Column): DateOrder => (format === 'mdy' ? 'mdy' : 'dmy');

/** How far ahead a two-digit year may lie where it is no birth. */
export const YEARS_AHEAD = 20;

export const moment: CellReader = (text, column, { now, timeZone }) =>
  readMoment(text, orderOf(column), yearOf(now.today) + YEARS_AHEAD, timeZone);

const UNREADABLE: Record<string, string> = {
  heightCm: 'Must be an adult’s height, in the unit of the rest of the column.',
  birthDate: 'Must be a date that exists, with its year.',
};

type Reading = { value: unknown } | { problem: string };

function readAfresh(
  cell: Cell,
  readers: Record<string, CellReader>,
  rules: FieldRules,
  setting: Setting,
): Reading {
  const field = cell.column.target;
  const read = readers[field] ? readers[field](cell.text, cell.column, setting) : cell.text;
  if (read === undefined && UNREADABLE[field]) return { problem: UNREADABLE[field] };
  const { values, problems } = checkFields(rules, { [field]: read ?? cell.text });
  return problems[field] ? { problem: problems[field] } : { value: values[field] };
}

const MOST_REMEMBERED = 30_000;

const readings = new WeakMap<object, WeakMap<Column, Map<string, Reading>>>();

/** A cell's value as it is stored, or why it has none. Most of a column's cells recur, and are read once. */
export function readCell(
  cell: Cell,
  readers: Record<string, CellReader>,
  rules: FieldRules,
  setting: Setting,
): Reading {
  if (!readers[cell.column.target]) return readAfresh(cell, readers, rules, setting);
  const columns = readings.get(readers) ?? new WeakMap<Column, Map<string, Reading>>();
  const known = columns.get(cell.column) ?? new Map<string, Reading>();
  if (known.size === 0) readings.set(readers, columns.set(cell.column, known));
  const reading = known.get(cell.text) ?? readAfresh(cell, readers, rules, setting);
  if (known.size < MOST_REMEMBERED) known.set(cell.text, reading);
  return reading;
}
