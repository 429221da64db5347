import { hasFraction, wholeNumberIn } from './cells/refs';
import type { Column } from './columns';
import { holdsPeople } from './fields';
import type { Directory } from './identity';
import type { ImportKind, Table } from './table';

const holdsRefs = ({ target }: Column): boolean => /(?:^|_)ref$/.test(target);

export function refsIn({ rows }: Table, columns: readonly Column[]): string[] {
  return columns.filter(holdsRefs).flatMap(({ index }) => rows.map(({ cells }) => cells[index] ?? ''));
}

/** Reads the ref `101.0` as `101`, unless the file or the pool shows that it is meant as it is written. */
export function withWholeRefs(
  kind: ImportKind,
  table: Table,
  columns: readonly Column[],
  people: Directory,
): Table {
  const refs = refsIn(table, columns);
  if (!refs.some(wholeNumberIn) || refs.some(hasFraction)) return table;
  const written = new Set(refs);
  const indexes = columns.filter(holdsRefs).map(({ index }) => index);
  const isExport = columns.some(({ target }) => target === 'matchdeckId');

  function meant(ref: string): string {
    const whole = wholeNumberIn(ref);
    if (!whole || people.knowsRef(ref)) return ref;
    // Two rows of a list of people may be two people. Other files name one person many times.
    if (holdsPeople(kind) && written.has(whole)) return ref;
    return isExport && !people.knowsRef(whole) ? ref : whole;
  }
  const rows = table.rows.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, index) => (indexes.includes(index) ? meant(cell) : cell)),
  }));
  return { ...table, rows };
}
