// How a column is written is decided once, from all its cells. Where they do not settle it, the user does.
import { DATE_ORDERS, dateOrderNamedIn, readDate, startsWithDayOrMonth } from './cells/dates';
import { HEIGHT_UNITS, heightUnitNamedIn, readHeight } from './cells/heights';
import { hasJoiner, readWords } from './cells/lists';
import { DISTANCE_UNITS, distanceUnitNamedIn } from './cells/preferences';
import { readNumber, spelling } from './cells/words';
import type { Field } from './fields';

export const QUESTIONS = {
  date: { asks: 'Does the day or the month come first?', answers: DATE_ORDERS },
  height: { asks: 'Which unit is it in?', answers: HEIGHT_UNITS },
  distance: { asks: 'Is that in kilometres or in miles?', answers: DISTANCE_UNITS },
  gender: { asks: 'Does M stand for a man, or for a woman (mujer)?', answers: ['man', 'woman'] },
} as const;

export type Topic = keyof typeof QUESTIONS;

export type Format = (typeof QUESTIONS)[Topic]['answers'][number] | 'slashes';

/** The format, or a cell that shows why the column has none. */
export type Finding = { format?: Format; doubt?: string };

/** One slip of the hand among this many cells costs that cell, and does not put the column in doubt. */
const SLIP_RATIO = 10;

const ANY_LATE_YEAR = 2099;

function dateOrderOf(title: string, cells: readonly string[]): Finding {
  const open = cells.filter(startsWithDayOrMonth);
  const proof = { dmy: [] as string[], mdy: [] as string[] };
  let doubt: string | undefined;
  for (const cell of open) {
    const [dmy, mdy] = DATE_ORDERS.map((order) => readDate(cell, order, ANY_LATE_YEAR));
    if (dmy && mdy) doubt ??= dmy === mdy ? undefined : cell;
    else if (dmy ?? mdy) proof[dmy ? 'dmy' : 'mdy'].push(cell);
  }
  const [more, fewer] = proof.dmy.length >= proof.mdy.length ? DATE_ORDERS : (['mdy', 'dmy'] as const);
  if (proof[more].length > proof[fewer].length * SLIP_RATIO) return { format: more };
  const named = dateOrderNamedIn(title);
  if (named) return { format: named };
  if (proof[fewer].length > 0) return { doubt: doubt ?? proof[fewer][0] };
  // Every country that writes dates with dots puts the day first.
  return open.every((cell) => /^\D*\d+\. ?\d+\./.test(cell)) ? { format: 'dmy' } : { doubt };
}

function heightUnitOf(title: string, cells: readonly string[]): Finding {
  const named = heightUnitNamedIn(title);
  if (named) return { format: named };
  const bare = cells.filter((cell) => readNumber(cell) !== undefined);
  const fitting = HEIGHT_UNITS.map((unit) => ({
    unit,
    cells: bare.filter((cell) => readHeight(cell, unit)),
  }));
  const most = Math.max(...fitting.map(({ cells }) => cells.length));
  const leaders = fitting.filter(({ cells }) => cells.length === most);
  if (most === 0) return {};
  const readings = (cell: string): number => new Set(leaders.map(({ unit }) => readHeight(cell, unit))).size;
  const doubt = bare.find((cell) => readings(cell) > 1);
  // 5.11 fits both ways of writing feet, so counting cannot tell those two apart.
  const inFeet = leaders[0]?.unit.startsWith('feet') && bare.find((cell) => /^\d[.,]\d*[1-9]/.test(cell));
  return doubt || inFeet ? { doubt: doubt ?? (inFeet as string) } : { format: leaders[0]?.unit };
}

function distanceUnitOf(title: string, cells: readonly string[]): Finding {
  const named = new Set(cells.flatMap((cell) => distanceUnitNamedIn(cell) ?? []));
  const format = distanceUnitNamedIn(title) ?? (named.size === 1 ? [...named][0] : undefined);
  return format ? { format } : { doubt: cells.find((cell) => /\d/.test(cell) && !distanceUnitNamedIn(cell)) };
}

function letterMOf(title: string, cells: readonly string[]): Finding {
  const letters = new Set([...new Set(cells)].flatMap(readWords).map(spelling));
  if (!letters.has('m')) return {};
  const [hasHombre, hasFemale] = [letters.has('h'), letters.has('f') || letters.has('w')];
  if (hasHombre !== hasFemale) return { format: hasHombre ? 'woman' : 'man' };
  return hasHombre || /sexo|genero|busc|soy/.test(spelling(title)) ? { doubt: 'M' } : { format: 'man' };
}

export const FORMAT_FINDERS: Record<
  NonNullable<Field['holds']>,
  (title: string, cells: readonly string[]) => Finding
> = {
  date: dateOrderOf,
  height: heightUnitOf,
  distance: distanceUnitOf,
  gender: letterMOf,
  list: (_, cells) => (cells.some(hasJoiner) ? {} : { format: 'slashes' }),
};
