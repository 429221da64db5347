import { fold } from '@/domain/text';
import { yearOf } from '@/domain/time';
import type { Values } from '@/domain/values';
import { readDate } from './cells/dates';
import { readContractStatus, readLeadStage, readLostReason, readNumber } from './cells/words';
import {
  aboutCell,
  type Cell,
  type CellReader,
  orderOf,
  readCell,
  retarget,
  type Setting,
  YEARS_AHEAD,
} from './plan';
import { CONTRACT_RULES, type ImportedContract } from './requests';

const date: CellReader = (text, column, { now }) =>
  readDate(text, orderOf(column), yearOf(now.today) + YEARS_AHEAD);

const READERS: Record<string, CellReader> = {
  status: readContractStatus,
  termStart: date,
  termEnd: date,
  lastIntroduction: date,
  holdUntil: date,
  leadStage: readLeadStage,
  leadOn: date,
  decidedOn: date,
  lostReason: (text) => readLostReason(text) ?? 'other',
  creditRule: (text) => text.toLowerCase(),
  rhythmDays: readNumber,
  granted: readNumber,
  used: readNumber,
  returned: readNumber,
  owed: readNumber,
};

/** By the whole name, or by a first name that only one of them has. */
export function readMatchmaker(
  { text }: Cell,
  { matchmakers }: Setting,
): { value: unknown } | { problem: string } {
  const exact = matchmakers.filter(({ name }) => fold(name) === fold(text));
  const found =
    exact.length > 0 ? exact : matchmakers.filter(({ name }) => fold(name).startsWith(`${fold(text)} `));
  return found.length === 1
    ? { value: found[0]?.id }
    : { problem: 'Must be the name of one owner or matchmaker on the team.' };
}

/** Any two of granted, used and owed give the third. Owed alone is granted afresh. */
function withBalance(
  { granted, used, returned = 0, owed, ...contract }: ImportedContract,
  losses: string[],
): ImportedContract {
  if (granted === undefined && owed === undefined) {
    if (used) losses.push('the balance: It needs the introductions granted or owed.');
    return contract;
  }
  used ??=
    granted === undefined || owed === undefined ? returned : Math.max(granted + returned - owed, returned);
  granted ??= (owed ?? 0) + used - returned;
  const left = granted - used + returned;
  if (left >= 0 && returned <= used && left === (owed ?? left))
    return { ...contract, granted, used, returned };
  const stated = owed === undefined ? '' : ` to ${owed} owed`;
  losses.push(
    `the balance: ${granted} granted, ${used} used and ${returned} returned do not add up${stated}.`,
  );
  return contract;
}

/** A list of leads often calls their stage the status. */
function withStageFromStatus(cells: readonly Cell[]): readonly Cell[] {
  if (cells.some(({ column }) => column.target === 'leadStage')) return cells;
  const isStage = ({ column, text }: Cell): boolean =>
    column.target === 'status' && !readContractStatus(text) && readLeadStage(text) !== undefined;
  return cells.map((cell) => (isStage(cell) ? retarget(cell, 'leadStage') : cell));
}

export function readContract(
  cells: readonly Cell[],
  setting: Setting,
): { contract: ImportedContract; warnings: string[] } {
  const read: Values = {};
  const losses: string[] = [];
  let isBalanceDamaged = false;
  for (const cell of withStageFromStatus(cells)) {
    const { target } = cell.column;
    const result =
      target === 'matchmaker'
        ? readMatchmaker(cell, setting)
        : readCell(cell, READERS, CONTRACT_RULES, setting);
    if ('value' in result) read[target] ??= result.value;
    else losses.push(aboutCell(cell, result.problem));
    isBalanceDamaged ||= 'problem' in result && ['granted', 'used', 'returned'].includes(target);
  }
  const ownWords = cells.find(({ column, text }) => column.target === 'lostReason' && !readLostReason(text));
  if (ownWords) read.lostNote = [ownWords.text, read.lostNote].filter(Boolean).join('\n');
  if (read.lostReason && !read.status && !read.termEnd) read.leadStage ??= 'lost';
  // Taking an unreadable "used" for 0 would give the customer introductions that they have had.
  if (isBalanceDamaged && read.owed === undefined)
    Object.assign(read, { granted: undefined, used: undefined });
  const contract = withBalance(read, losses);
  return { contract, warnings: losses.map((loss) => `left out ${loss}`) };
}
