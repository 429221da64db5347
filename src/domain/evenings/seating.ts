// Seats one round. Each is planned from the room as it is, so a latecomer or a leaver changes only what is to come.
import type { Id } from '@/domain/ids';
import type { Evening, Seat } from './evening';
import { bestPairs, type Edge } from './matching';
import { fewestRounds, type Guest, openPairs, partnersLeft } from './openPairs';
import { prospectsOf } from './prospects';

export type PastSeat = Pick<Seat, 'round' | 'table' | 'a' | 'b' | 'answerA' | 'answerB'>;

export type Plan = Pick<Evening, 'rounds' | 'tables' | 'ignoresAnswers'>;

export interface Seating {
  seats: Pick<Seat, 'table' | 'a' | 'b'>[];
  sittingOut: Id[];
}

/** Prospects are told apart in this many steps. */
const STEPS = 100;

/** Keeps one of each pair where they sat, as far as that can be, and for choice the one who stayed last time too. */
function placeAtTables(
  pairs: readonly [Id, Id][],
  tableIn: (round: number, guest: Id) => number,
  last: number,
): Seating['seats'] {
  const claims = pairs.flatMap((pair, place) =>
    pair.flatMap((guest): Edge[] => {
      const table = tableIn(last, guest);
      return table ? [[place, pairs.length + table - 1, table === tableIn(last - 1, guest) ? 2 : 1]] : [];
    }),
  );
  const kept = new Map(
    bestPairs(claims, Infinity).map(([place, vertex]) => [place, vertex - pairs.length + 1]),
  );
  const taken = new Set(kept.values());
  let free = 0;
  function nextFree(): number {
    do free += 1;
    while (taken.has(free));
    return free;
  }
  return pairs
    .map(([a, b], place) => ({ table: kept.get(place) ?? nextFree(), a, b }))
    .sort((x, y) => x.table - y.table);
}

/** No seats when the evening is through. `played` rounds have been seated. */
export function seatRound(
  guests: readonly Guest[],
  past: readonly PastSeat[],
  played: number,
  plan: Plan,
): Seating {
  const pairs = plan.rounds > 0 && played >= plan.rounds ? [] : openPairs(guests, past);
  if (pairs.length === 0) return { seats: [], sittingOut: [] };
  const ids = guests.map(({ id }) => id);
  const partners = partnersLeft(guests.length, pairs);
  const needed = fewestRounds(partners, plan.tables);
  const hasTimeForAll = plan.rounds === 0 || plan.rounds - played >= needed;

  const sitOuts = new Map<Id, number>();
  const tables = new Map<string, number>();
  for (const { round, table, a, b } of past) {
    if (table === 0) sitOuts.set(a, (sitOuts.get(a) ?? 0) + 1);
    // The host may have taken tables away since.
    else if (round >= played - 1 && table <= (plan.tables || table))
      tables.set(round + a, table).set(round + b, table);
  }
  const tableIn = (round: number, guest: Id): number => tables.get(round + guest) ?? 0;

  // In order of weight: whoever needs every remaining round sits; then whoever has sat out most; then good
  // prospects; then pairs in which one can stay seated.
  const sitOutWeight = guests.length * 3 * STEPS;
  const urgency = ids.map((id, place) => {
    const cannotWait = hasTimeForAll && partners[place] === needed;
    return ((cannotWait ? (played + 1) * guests.length : 0) + (sitOuts.get(id) ?? 0)) * sitOutWeight;
  });
  const prospect = hasTimeForAll || plan.ignoresAnswers ? undefined : prospectsOf(ids, past);
  const isSeated = ids.map((id) => tableIn(played, id) > 0);
  const edges = pairs.map(([a, b]): Edge => {
    const worth = prospect ? 2 * Math.round(prospect(a, b) * STEPS) : 0;
    return [a, b, (urgency[a] ?? 0) + (urgency[b] ?? 0) + worth + (isSeated[a] || isSeated[b] ? 1 : 0)];
  });

  const chosen = bestPairs(edges, guests.length, plan.tables || Infinity).map(
    ([a, b]) => [ids[a], ids[b]] as [Id, Id],
  );
  const seated = new Set(chosen.flat());
  return { seats: placeAtTables(chosen, tableIn, played), sittingOut: ids.filter((id) => !seated.has(id)) };
}
