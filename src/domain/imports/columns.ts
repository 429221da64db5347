import type { CustomField, TypedQuestion } from '@/domain/customField';
import { fold } from '@/domain/text';
import { choices, meansUnknown, readGender, readYesNo, spelling } from './cells/words';
import { CUSTOM, FIELDS, FURTHER_CONTACTS, holdsPeople, LEFT_OUT, STAND_INS } from './fields';
import { type Format, FORMAT_FINDERS, type Topic } from './formats';
import { fieldNamed } from './headers';
import type { ImportKind, Table } from './table';

export interface Column {
  index: number;
  /** The header's text, made unique. */
  title: string;
  /** A field's name, `CUSTOM` or `LEFT_OUT`. */
  target: string;
  /** Where a form has one column for each option: the option that a filled cell stands for. */
  option?: string;
  /** The agency's own question that it answers. */
  customField?: TypedQuestion;
  format?: Format;
  /** Set when the cells do not settle the format. It stays once `format` holds the user's answer. */
  question?: { topic: Topic; example: string };
  examples: string[];
}

/** What the user has said about a file. Columns are named by their titles. */
export interface Choices {
  targets?: Record<string, string>;
  formats?: Record<string, Format>;
  /** For every column of a topic. */
  answers?: Partial<Record<Topic, Format>>;
  /** Staff know that the erased people in this file have agreed anew. */
  includeErased?: boolean;
}

/** Our exports mark custom fields so, since one may be called "Age". */
export const CUSTOM_PREFIX = 'custom: ';

const EXAMPLES = 3;
const SAMPLE = 50;

const own = <Value>(record: Record<string, Value> | undefined, key: string): Value | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

export function titlesOf({ header }: Table): string[] {
  const titles = new Set<string>();
  header.cells.forEach((text, index) =>
    titles.add(text && !titles.has(text) ? text : `${text} (column ${index + 1})`.trim()),
  );
  return [...titles];
}

const isLanguage = choices({
  yes: 'english, german, french, spanish, italian, portuguese, dutch, russian, turkish, arabic, chinese, mandarin, deutsch, englisch, franzosisch, spanisch, francais, anglais, allemand, espagnol, espanol, ingles, aleman, frances',
});

type Guess = Pick<Column, 'target' | 'option'>;

function guess(kind: ImportKind, header: string, cells: readonly string[]): Guess {
  const otherwise = { target: holdsPeople(kind) ? CUSTOM : LEFT_OUT };
  if (header.startsWith(CUSTOM_PREFIX)) return otherwise;
  const named = fieldNamed(kind, header);
  // Another system's "Consent" or "Preferences" is an answer in words, not our own record of them.
  const isForeign =
    named &&
    /^(consent|preferences|neverIntroduce)$/.test(named) &&
    cells.some((cell) => !cell.startsWith('['));
  // Clients read these. Another system's "Summary", or the "Card name" of a payment, needs staff to choose it.
  const isUnapproved = (named === 'summary' || named === 'cardName') && header !== named;
  if (named) return isForeign || isUnapproved ? otherwise : { target: named };
  if (!holdsPeople(kind) || cells.length === 0) return otherwise;

  const [, question = '', option = ''] = /^(.+?)(?: *[[(:]| - |\? +)(.+?)[\])]?$/.exec(header) ?? [];
  const target = fieldNamed(kind, question);
  const isTick = (cell: string): boolean =>
    spelling(cell) === spelling(option) || readYesNo(cell) !== undefined;
  if (target && /^(?:seeking|interests|languages|tags)$/.test(target) && cells.every(isTick))
    return { target, option: option.trim() };
  // Typeform leaves the question out, and repeats the header in each cell that was chosen.
  if (!cells.every((cell) => cell === header)) return otherwise;
  return {
    target: readGender(header) ? 'seeking' : isLanguage(header) ? 'languages' : 'interests',
    option: header,
  };
}

const standsIn = choices({ yes: Object.values(STAND_INS).join() });

/** A stand-in gives way to a plainer column, and a salutation to cells that name no gender. */
function givesWay(
  kind: ImportKind,
  header: string,
  headers: readonly string[],
  cells: readonly string[],
): boolean {
  const field = holdsPeople(kind) && standsIn(header) && fieldNamed(kind, header);
  if (!field) return false;
  const plainer = field === 'name' ? [field, 'firstName', 'lastName'] : [field];
  if (headers.some((other) => !standsIn(other) && plainer.includes(fieldNamed(kind, other) ?? '')))
    return true;
  return (
    field === 'gender' &&
    cells.slice(0, SAMPLE).filter(readGender).length * 2 < Math.min(cells.length, SAMPLE)
  );
}

const filled = (text: string | undefined): text is string => Boolean(text) && !meansUnknown(text ?? '');

/** Forms repeat a question in each of their branches. If two columns ever disagree, they are two questions. */
const disagree = ({ rows }: Table, a: number, b: number): boolean =>
  rows.some(({ cells }) => filled(cells[a]) && filled(cells[b]) && cells[a] !== cells[b]);

function findFormat(
  kind: ImportKind,
  column: Column,
  columns: readonly Column[],
  cellsOf: (index: number) => string[],
  said: Choices,
): Column {
  const holdsOf = ({ target }: Column): string | undefined => FIELDS[kind][target]?.holds;
  const holds = column.customField?.type === 'date' ? 'date' : FIELDS[kind][column.target]?.holds;
  if (!holds || column.option) return column;
  // Someone's gender and whom they seek are written in one language.
  const witnesses = holds === 'gender' ? columns.filter((other) => holdsOf(other) === holds) : [column];
  const { format, doubt } = FORMAT_FINDERS[holds](
    column.title,
    witnesses.flatMap(({ index }) => cellsOf(index)),
  );
  if (holds === 'list') return { ...column, format };
  const answer = own(said.formats, column.title) ?? said.answers?.[holds];
  return {
    ...column,
    format: answer ?? format,
    question: doubt ? { topic: holds, example: doubt } : undefined,
  };
}

/** A header may give a question's name, or its wording on the join form. */
function questionTitled(title: string, questions: readonly CustomField[]): CustomField | undefined {
  if (title.startsWith(CUSTOM_PREFIX)) return questions.find(({ name }) => CUSTOM_PREFIX + name === title);
  return questions.find(({ name, prompt }) => [name, prompt].some((words) => fold(words) === fold(title)));
}

export function recogniseColumns(
  kind: ImportKind,
  table: Table,
  said: Choices = {},
  questions: readonly CustomField[] = [],
): Column[] {
  const { header } = table;
  const body = { ...table, rows: table.rows.filter(({ cells }) => !repeats(header.cells, cells)) };
  const cellsOf = (index: number): string[] => body.rows.map(({ cells }) => cells[index]).filter(filled);
  const titles = titlesOf(table);
  const chosen = titles.map((title) => own(said.targets, title));
  const columns: Column[] = [];
  titles.forEach((title, index) => {
    const cells = cellsOf(index);
    const text = header.cells[index] ?? '';
    const guessed = givesWay(kind, text, header.cells, cells) ? { target: CUSTOM } : guess(kind, text, cells);
    const field = FIELDS[kind][guessed.target];
    const isRival = (other: number): boolean =>
      (chosen[other] ?? columns[other]?.target) === guessed.target && disagree(body, other, index);
    const isTaken = field && !field.many && titles.some((_, other) => isRival(other));
    const fallback = holdsPeople(kind) ? (FURTHER_CONTACTS[guessed.target] ?? CUSTOM) : LEFT_OUT;
    const target = chosen[index] ?? (isTaken ? fallback : guessed.target);
    const option = FIELDS[kind][target]?.many ? guessed.option : undefined;
    columns.push({
      index,
      title,
      target,
      option,
      customField: target === CUSTOM ? questionTitled(title, questions) : undefined,
      examples: [...new Set(cells.slice(0, SAMPLE))].slice(0, EXAMPLES),
    });
  });
  return columns.map((column) => findFormat(kind, column, columns, cellsOf, said));
}

export const repeats = (header: readonly string[], cells: readonly string[]): boolean =>
  header.every((title, index) => title.toLowerCase() === (cells[index] ?? '').toLowerCase());

export const openQuestions = (columns: readonly Column[]): Column[] =>
  columns.filter(({ question, format }) => question && !format);
