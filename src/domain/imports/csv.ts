import Papa from 'papaparse';
import { withoutTextMark } from '@/domain/spreadsheet';
import { FILE_LIMITS, type Row, tidy, tooManyRows, UnreadableFile } from './table';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_CHARACTERS = 200_000;

/** How many of a row's cells are headers that we know. */
export type HeaderRating = (cells: readonly string[]) => number;

/** The one that yields a header, else the one that gives the most rows of one width. */
function separatorOf(text: string, rate: HeaderRating): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const trials = SEPARATORS.map((delimiter) => {
    const rows = Papa.parse<string[]>(sample, { delimiter, newline: '\n', skipEmptyLines: 'greedy' })
      .data.slice(0, FILE_LIMITS.headerDepth)
      .map((cells) => cells.slice(0, FILE_LIMITS.columns));
    const split = rows.filter((cells) => cells.length > 1);
    const alike = split.map(({ length }) => split.filter((cells) => cells.length === length).length);
    return { delimiter, known: Math.max(0, ...rows.map(rate)), alike: Math.max(0, ...alike) };
  });
  return trials.sort((a, b) => b.known - a.known || b.alike - a.alike)[0]?.delimiter ?? ',';
}

/** `a, "b, c"`: Papa Parse sees a quote only right after the separator. Quoted cells pass through whole. */
function withoutPadding(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  return text.replace(
    new RegExp(`(^|[${delimiter}\\n]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}\\n]|$)`, 'g'),
    '$1$2',
  );
}

/** `="0151"` is how some programs keep a spreadsheet from taking digits for a number. */
const cellOf = (raw: string): string => withoutTextMark(tidy(raw)).replace(/^="([\d+][\d ]*)"$/, '$1');

export function readCsv(text: string, rate: HeaderRating): Row[] {
  // Papa Parse takes a file to have one kind of line end, which files that were joined do not.
  const lines = text.replace(/\r\n?/g, '\n');
  const delimiter = separatorOf(lines, rate);
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(withoutPadding(lines, delimiter), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      if (errors.length > 0)
        throw new UnreadableFile(
          `A quoted cell on line ${line} is not closed properly. Close it, and double any quote inside it.`,
        );
      const cells = data.map(cellOf);
      if (cells.some(Boolean)) rows.push({ line, cells });
      if (rows.length > FILE_LIMITS.rows + FILE_LIMITS.headerDepth) throw tooManyRows();
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}
