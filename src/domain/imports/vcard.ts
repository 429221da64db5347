// An address book's vCards as the rows of a table, under headers that the importer knows.
import { strToU8 } from 'fflate';
import ICAL from 'ical.js';
import { FILE_LIMITS, type Row, tidy, tooManyRows, UnreadableFile } from './table';

type Property = [
  name: string,
  parameters: Record<string, string | string[]>,
  type: string,
  ...values: Value[],
];
type Value = string | Value[];

export const isVcard = (text: string): boolean => /^\s*BEGIN:VCARD/i.test(text.slice(0, 100));

const joined = (value: Value | undefined, joiner = ' '): string =>
  Array.isArray(value)
    ? value
        .map((part) => joined(part))
        .filter(Boolean)
        .join(joiner)
    : (value ?? '');

const part = (value: Value | undefined, place: number): string => joined([value ?? ''].flat()[place]);

/** Android still writes version 2.1, with bare parameters and quoted-printable text. The library reads 3.0 and 4.0. */
const asVersion3 = (card: string): string =>
  card
    .replace(/^([^:\n]*QUOTED-PRINTABLE[^:\n]*:)((?:.*=\n)*.*)/gim, (_, head: string, text: string) => {
      const [, charset = 'utf-8'] = /CHARSET=([\w-]+)/i.exec(head) ?? [];
      const latin1 = text
        .replace(/=\n/g, '')
        .replace(/=([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
      return head + new TextDecoder(charset).decode(strToU8(latin1, true)).replace(/\r?\n/g, '\\n');
    })
    .replace(/^[\w.-]+;[^:\n]*/gm, (head) => head.replace(/;(?=[^=;]+(?:;|$))/g, ';TYPE='));

const isPreferred = ([, { pref, type = [] }]: Property): boolean =>
  pref === '1' || [type].flat().some((one) => /^pref$/i.test(one));

function cellsOf(properties: readonly Property[]): Record<string, string> {
  const all = (name: string): Value[] =>
    properties
      .filter(([own]) => own === name)
      .sort((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)))
      .flatMap(([, , , ...values]) => values);
  const [[name], [birthday], [address]] = [all('n'), all('bday'), all('adr')];
  const hasParts = Boolean(part(name, 0) || part(name, 1));
  return {
    Name: hasParts ? '' : joined(all('fn')[0]),
    'First name': part(name, 1),
    'Middle name': part(name, 2),
    'Last name': [part(name, 0), part(name, 4)].filter(Boolean).join(' '),
    Email: joined(all('email'), '\n'),
    Phone: joined(all('tel'), '\n'),
    Gender: part(all('gender')[0], 0).replace(/^[onu]$/i, ''),
    // Without a year it gives no age. Apple writes 1604 for none.
    'Birth date': joined(birthday).replace(/^(?:--|1604).*/, ''),
    City: part(address, 3),
    Occupation: joined(all('title')[0]),
    Company: joined(all('org')[0], ', '),
    Tags: joined(
      all('categories').filter((tag) => !/^(?:myContacts|starred)$/.test(joined(tag))),
      '\n',
    ),
    // Few programs escape a comma in a note, and the library parts it there.
    Notes: joined(all('note'), ','),
  };
}

function parseCard(card: string, line: number): Property[] {
  try {
    return (ICAL.parse(/^VERSION:2/im.test(card) ? asVersion3(card) : card) as [string, Property[]])[1];
  } catch {
    throw new UnreadableFile(`The card on line ${line} is damaged or cut off. Export the contacts again.`);
  }
}

/** The header comes first, and has only the columns that some card fills. */
export function readVcards(text: string): Row[] {
  const cards: { line: number; cells: Record<string, string> }[] = [];
  const lines = text.replace(/\r\n?/g, '\n').replace(/^((?:BEGIN|END|VERSION):\S+)[ \t]+$/gim, '$1');
  let line = 1;
  for (const card of lines.split(/^(?=BEGIN:VCARD)/im)) {
    if (card.trim()) cards.push({ line, cells: cellsOf(parseCard(card, line)) });
    if (cards.length > FILE_LIMITS.rows) throw tooManyRows();
    line += card.split('\n').length - 1;
  }
  const titles = Object.keys(cellsOf([])).filter((title) => cards.some(({ cells }) => cells[title]));
  return [
    { line: 1, cells: titles },
    ...cards.map(({ line, cells }) => ({ line, cells: titles.map((title) => tidy(cells[title] ?? '')) })),
  ];
}
