// A file may list all the contracts that someone ever had, in any order. A customer here has one.
import type { CalendarDate } from '@/domain/time';
import type { Remark } from './plan';
import type { ImportedContract } from './requests';
import { placeOf, type Table } from './table';

export type ListedContract = ImportedContract & { line: number };

const isSame = (a: ImportedContract, b: ImportedContract): boolean =>
  a.termStart && b.termStart
    ? a.termStart === b.termStart
    : (['termEnd', 'packageName', 'status'] as const).every(
        (field) => !a[field] || !b[field] || a[field] === b[field],
      );

/** Rows about one contract are merged, and later cells win. */
export function withContract(listed: readonly ListedContract[], added: ListedContract): ListedContract[] {
  const same = listed.find((contract) => isSame(contract, added));
  return [...listed.filter((contract) => contract !== same), { ...same, ...added }];
}

const owedBy = ({ granted = 0, used = 0, returned = 0 }: ImportedContract): number =>
  granted - used + returned;

const dateOf = ({ termStart, termEnd }: ImportedContract): string => termStart ?? termEnd ?? '';

/** A renewal that is paid while the term before it still runs extends that term, and adds its credits. */
function renewed(running: ListedContract, renewal: ListedContract): ListedContract {
  const contract = { ...running, ...renewal, termStart: running.termStart };
  if (running.status === 'on hold') contract.status = running.status;
  if (running.termEnd && renewal.termEnd && running.termEnd > renewal.termEnd)
    contract.termEnd = running.termEnd;
  for (const field of ['granted', 'used', 'returned'] as const)
    if (contract[field] !== undefined) contract[field] = (running[field] ?? 0) + (renewal[field] ?? 0);
  return contract;
}

/** Those in force, as one; else the latest. The cells of the others are never mixed in. */
export function currentContract(
  listed: readonly ListedContract[],
  today: CalendarDate,
  table: Table,
): { contract: ImportedContract; warnings: Remark[] } {
  const inOrder = [...listed].sort((a, b) => dateOf(a).localeCompare(dateOf(b)));
  const inForce = inOrder.filter(
    ({ status = 'active', termEnd = today }) => ['active', 'on hold'].includes(status) && termEnd >= today,
  );
  const candidates = inForce.length > 0 ? inForce : inOrder;
  const isDated = inForce.length > 0 && inForce.every(({ termStart }) => termStart);
  const taken = isDated ? inForce : candidates.slice(-1);
  const { line, ...contract } = taken.reduce(renewed);
  const warnings = listed
    .filter((other) => !taken.includes(other) && owedBy(other) > 0)
    .map((other) => ({
      line: other.line,
      text: `left out this contract, with ${owedBy(other)} owed: The one on ${placeOf(table, line)} is the current one.`,
    }));
  return { contract, warnings };
}
