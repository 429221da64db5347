import { listOf } from '@/domain/text';
import { type HeaderRating, readCsv } from './csv';
import { headerRating } from './headers';
import { readPhotos } from './photos';
import { haveSameHeader, joinSheets, type NamedTable } from './sheets';
import {
  FILE_LIMITS,
  type ImportKind,
  inMegabytes,
  quote,
  type Row,
  type Table,
  tooManyRows,
  UnreadableFile,
  WrongEncoding,
} from './table';
import { isVcard, readVcards } from './vcard';
import { readXlsx, type Sheet } from './xlsx';

export interface FileOptions {
  /** A label that `TextDecoder` knows. UTF-8 by default. */
  encoding?: string;
  sheet?: string;
}

/** Call it before the file is loaded, so that the refusal is quick. */
export function refuseOversize(kind: ImportKind, bytes: number): void {
  const most = kind === 'photos' ? FILE_LIMITS.photoZipBytes : FILE_LIMITS.bytes;
  if (bytes > most)
    throw new UnreadableFile(
      `It has ${inMegabytes(bytes)}, and the limit is ${inMegabytes(most)}. Split it, and import the parts in turn.`,
    );
}

function decode(bytes: Uint8Array, encoding = 'utf-8'): string {
  const wrong = new WrongEncoding(`It is not ${encoding.toUpperCase()} text.`);
  let text: string;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 takes windows-1252 for Latin-1 and loses € and curly quotes.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw wrong;
  }
  if (text.includes('\0')) throw wrong;
  return text;
}

/** Titles may stand above the header, so it is the first row with the most headers that we know. */
function findHeader(rows: readonly Row[], rate: HeaderRating): { index: number; known: number } {
  const top = rows.slice(0, FILE_LIMITS.headerDepth).map(({ cells }) => cells.slice(0, FILE_LIMITS.columns));
  const known = Math.max(0, ...top.map(rate));
  if (known > 0) return { index: top.findIndex((cells) => rate(cells) === known), known };
  return {
    index: Math.max(
      0,
      top.findIndex((cells) => cells.filter(Boolean).length > 1),
    ),
    known,
  };
}

function tableOf(kind: ImportKind, all: readonly Row[]): Table {
  const { index } = findHeader(all, headerRating(kind));
  const [header, rows] = [all[index], all.slice(index + 1)];
  if (!header) throw new UnreadableFile('The file is empty. Its first line must name the columns.');
  if (rows.length > FILE_LIMITS.rows) throw tooManyRows();
  if (header.cells.slice(FILE_LIMITS.columns).some(Boolean))
    throw new UnreadableFile(
      `It has more than ${FILE_LIMITS.columns} columns. Remove those you do not need.`,
    );
  return { header: { ...header, cells: header.cells.slice(0, FILE_LIMITS.columns) }, rows, sheets: [] };
}

export const readText = (kind: ImportKind, text: string): Table =>
  tableOf(kind, isVcard(text) ? readVcards(text) : readCsv(text, headerRating(kind)));

/** The sheet that is asked for; else the one whose header fits best, with all that have the same header. */
function readSheets(kind: ImportKind, sheets: readonly Sheet[], wanted?: string): Omit<Table, 'sheets'> {
  const rate = headerRating(kind);
  const known = ({ rows }: Sheet): number => findHeader(rows, rate).known;
  const best =
    sheets.find(({ name }) => name === wanted) ?? [...sheets].sort((a, b) => known(b) - known(a))[0];
  if (!best) return tableOf(kind, []);
  if (wanted !== undefined && best.name !== wanted) {
    const names = sheets.map(({ name }) => quote(name));
    throw new UnreadableFile(`It has no sheet ${quote(wanted)}, only ${listOf(names, 'and')}.`);
  }
  const named = ({ name, rows }: Sheet): NamedTable => ({ name, ...tableOf(kind, rows) });
  const first = named(best);
  const others = sheets
    .filter((sheet) => wanted === undefined && sheet !== best && known(sheet) === known(best))
    .map(named)
    .filter((other) => haveSameHeader(first, other));
  return joinSheets(kind, [first, ...others]);
}

const startsWith = (bytes: Uint8Array, ...signature: number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);

export async function readTable(
  kind: ImportKind,
  bytes: Uint8Array,
  options: FileOptions = {},
): Promise<Table> {
  if (kind === 'photos') return readPhotos(bytes);
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    throw new UnreadableFile(
      'It is an old or password-protected workbook. Save it as XLSX or CSV, without a password.',
    );
  if (!startsWith(bytes, 0x50, 0x4b, 0x03, 0x04)) return readText(kind, decode(bytes, options.encoding));
  const sheets = (await readXlsx(bytes)).filter(({ rows }) => rows.length > 0);
  return { ...readSheets(kind, sheets, options.sheet), sheets: sheets.map(({ name }) => name) };
}
