import Papa from 'papaparse';
import { type Row, type Table, UnreadableFile } from './table';

export function readCsv(text: string): Table {
  // Papa Parse takes a file to have one kind of line end, which files that were joined do not.
  const lines = text.replace(/\r\n?/g, '\n');
  // Empty rows mislead the guess, but must be kept below for the line numbers.
  const { delimiter } = Papa.parse(lines, { preview: 1, skipEmptyLines: 'greedy' }).meta;
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(lines, {
    delimiter,
    step({ data, errors }) {
      if (errors.length > 0)
        throw new UnreadableFile(
          `A quoted cell on line ${line} is not closed properly. Close it, and double any quote inside it.`,
        );
      const cells = data.map((cell) => cell.trim().normalize('NFC'));
      if (cells.some(Boolean)) rows.push({ line, cells });
      line += data.join('').split('\n').length;
    },
  });
  const [header, ...rest] = rows;
  if (!header) throw new UnreadableFile('The file is empty. Its first line must name the columns.');
  return { header, rows: rest };
}
