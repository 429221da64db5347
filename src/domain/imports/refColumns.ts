import { hasFraction, wholeNumberIn } from './cells/refs';
import type { Column } from './columns';
import { holdsPeople } from './fields';
import type { Directory } from './identity';
import type { ImportKind, Row, Table } from './table';

const holdsRefs = ({ target }: Column): boolean => /(?:^|_)ref$/.test(target);

/** Reads the ref `101.0` as `101`, unless the file or the pool shows that it is meant as it is written. */
export function withWholeRefs(
  kind: ImportKind,
  table: Table,
  columns: readonly Column[],
  people: Directory,
): Table {
  const indexes = columns.filter(holdsRefs).map(({ index }) => index);
  const refsIn = ({ cells }: Row): string[] => indexes.map((index) => cells[index] ?? '');
  if (!table.rows.some((row) => refsIn(row).some(wholeNumberIn))) return table;
  const written = new Set(table.rows.flatMap(refsIn));
  if ([...written].some(hasFraction)) return table;
  const isExport = columns.some(({ target }) => target === 'matchdeckId');

  function meant(ref: string): string {
    const whole = wholeNumberIn(ref);
    if (!whole || people.hasRef(ref)) return ref;
    // Two rows of a list of people may be two people. Other files name one person many times.
    if (holdsPeople(kind) && written.has(whole)) return ref;
    return isExport && !people.hasRef(whole) ? ref : whole;
  }
  const rows = table.rows.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, index) => (indexes.includes(index) ? meant(cell) : cell)),
  }));
  return { ...table, rows };
}
