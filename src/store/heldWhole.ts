// Offline, a list may say "none" only if the device is known to hold every row that could be in it.
import { type Condition, is, type Query, readsOtherRows } from '@/domain/query';
import { satisfies } from '@/domain/satisfies';
import { sameValue } from '@/domain/values';
import { rowWritesOf } from '@/domain/write';
import { selectPendingWrites } from './pendingRows';
import type { RootState } from './state';
import { pageSizeOf } from './windows';

/** Every row that meets `wanted` meets `kept` too. False where that cannot be told. */
function implies(wanted: Condition, kept: Condition): boolean {
  if ('anyOf' in wanted) return wanted.anyOf.every((option) => implies(option, kept));
  if ('not' in wanted || (wanted.op !== '=' && wanted.op !== 'in') || wanted.key !== undefined)
    return sameValue(wanted, kept);
  return [wanted.value].flat().every((value) => satisfies({ id: '', [wanted.field]: value }, kept));
}

/** Rows are kept by person, so a condition on a contract or a match is also put in terms of its people. */
function byPerson({ rows }: RootState, wanted: Condition): Condition[] {
  if (!('op' in wanted) || wanted.op !== '=') return [];
  const id = String(wanted.value);
  const customer = wanted.field === 'customer' ? rows.customers.entities[id] : undefined;
  if (customer) return [is('profile', String(customer.profile))];
  const match = wanted.field === 'match' ? rows.matches.entities[id] : undefined;
  const pair = match ? [String(match.profileA), String(match.profileB)] : [];
  return pair.map((person) => ({ anyOf: [is('profile', person), is('about', person)] }));
}

function isKept(state: RootState, { collection, where = [] }: Query): boolean {
  const wanted = [...where, ...where.flatMap((condition) => byPerson(state, condition))];
  return Object.values(state.windows).some(
    ({ query, ids }) =>
      query.background &&
      query.collection === collection &&
      ids !== null &&
      ids.length < pageSizeOf(query) &&
      (query.where ?? []).every((kept) => wanted.some((condition) => implies(condition, kept))),
  );
}

/** The query is about a record that was made on this device, of which the server has nothing to add. */
const isAboutUnsent = (state: RootState, { where = [] }: Query): boolean =>
  selectPendingWrites(state)
    .flatMap(rowWritesOf)
    .some(
      (write) =>
        write.kind === 'create' &&
        where.some((wanted) => 'op' in wanted && wanted.op === '=' && wanted.value === write.record),
    );

export const isHeldWhole = (state: RootState, query: Query): boolean =>
  isAboutUnsent(state, query) || (!query.where?.some(readsOtherRows) && isKept(state, query));
