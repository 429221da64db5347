import { type Balance, owed } from './customer';
import type { Id } from './ids';
import type { CalendarDate, Instant } from './time';
import type { Problems } from './validation/rules';

export const ENTRY_KINDS = ['granted', 'used', 'returned'] as const;

export type EntryKind = (typeof ENTRY_KINDS)[number];

/** One line of a customer's ledger. It is never changed: a mistake is corrected by another line. */
export interface LedgerEntry {
  id: Id;
  created: Instant;
  customer: Id;
  profile: Id;
  kind: EntryKind;
  /** A negative grant takes credits back. */
  count: number;
  date: CalendarDate;
  reason: string;
  /** Whom the customer was introduced to. Not a relation, so that the line outlives that person. */
  partner: Id;
  enteredBy: Id;
}

export type Movement = Pick<LedgerEntry, 'kind' | 'count' | 'date' | 'partner'>;

export function balanceOf(entries: readonly Movement[]): Balance {
  const balance = { granted: 0, used: 0, returned: 0 };
  for (const { kind, count } of entries) balance[kind] += count;
  return balance;
}

/** What a line adds to the introductions owed. */
export const effectOf = ({ kind, count }: Movement): number => (kind === 'used' ? -count : count);

const has = (entries: readonly Movement[], kind: EntryKind, partner: Id): boolean =>
  partner !== '' && entries.some((entry) => entry.kind === kind && entry.partner === partner);

/** The introductions that were charged and not given back. */
export const standingUses = <Entry extends Movement>(entries: readonly Entry[]): Entry[] =>
  entries.filter(({ kind, partner }) => kind === 'used' && !has(entries, 'returned', partner));

export const lastIntroductionOf = (entries: readonly Movement[]): CalendarDate =>
  standingUses(entries).reduce((last, { date }) => (date > last ? date : last), '');

function partnerProblems(entries: readonly Movement[], { kind, count, partner }: Movement): Problems {
  if (kind === 'granted') return { partner: 'A grant is not about an introduction.' };
  if (count !== 1) return { count: 'One introduction is one credit.' };
  if (has(entries, kind, partner)) return { partner: `A credit was already ${kind} for this introduction.` };
  if (kind === 'returned' && !has(entries, 'used', partner))
    return { partner: 'No credit was used for this introduction.' };
  return {};
}

/** Why a line cannot be added to a ledger; nothing when it can. */
export function entryProblems(entries: readonly Movement[], entry: Movement): Problems {
  const balance = balanceOf(entries);
  if (entry.count === 0 || (entry.count < 0 && entry.kind !== 'granted'))
    return { count: 'Must be 1 or more.' };
  if (owed(balance) + effectOf(entry) < 0) return { count: `Must not exceed the ${owed(balance)} owed.` };
  const returnable = balance.used - balance.returned;
  if (entry.kind === 'returned' && entry.count > returnable)
    return { count: `Must not exceed the ${returnable} used and not yet returned.` };
  return entry.partner ? partnerProblems(entries, entry) : {};
}

/** An introduction is free when nothing is owed, when it was charged before, or when it predates the ledger. */
export const isChargeable = (entries: readonly Movement[], use: Movement): boolean =>
  entries.some(({ kind, date }) => kind === 'granted' && date <= use.date) &&
  Object.keys(entryProblems(entries, use)).length === 0;
