import type { Id } from '@/domain/ids';
import { type Gender, GENDERS, type Profile } from '@/domain/profile';
import type { Seat } from './evening';

export interface Guest extends Pick<Profile, 'id' | 'gender' | 'seeking'> {
  /** Whom they must not sit with. It is enough that one of two says so. */
  avoids: readonly Id[];
}

/** The pairs that may still meet, by their places in `guests`. */
export function openPairs(
  guests: readonly Guest[],
  past: readonly Pick<Seat, 'a' | 'b'>[],
): [number, number][] {
  const places = new Map(guests.map(({ id }, place) => [id, place]));
  const size = guests.length;
  const isClosed = new Uint8Array(size * size);
  function close(a: Id, b: Id): void {
    const [first, second] = [places.get(a), places.get(b)];
    if (first !== undefined && second !== undefined)
      isClosed[Math.min(first, second) * size + Math.max(first, second)] = 1;
  }
  for (const { a, b } of past) close(a, b);
  for (const { id, avoids } of guests) for (const other of avoids) close(id, other);

  const bitOf = (gender: Gender | ''): number => (gender ? 1 << GENDERS.indexOf(gender) : 0);
  const is = guests.map(({ gender }) => bitOf(gender));
  const seeks = guests.map(({ seeking }) => seeking.reduce((bits, gender) => bits | bitOf(gender), 0));
  const pairs: [number, number][] = [];
  for (let a = 0; a < size; a++)
    for (let b = a + 1; b < size; b++)
      if ((is[a] ?? 0) & (seeks[b] ?? 0) && (is[b] ?? 0) & (seeks[a] ?? 0) && !isClosed[a * size + b])
        pairs.push([a, b]);
  return pairs;
}

export function partnersLeft(guests: number, pairs: readonly [number, number][]): number[] {
  const counts = Array.from({ length: guests }, () => 0);
  for (const [a, b] of pairs) {
    counts[a] = (counts[a] ?? 0) + 1;
    counts[b] = (counts[b] ?? 0) + 1;
  }
  return counts;
}

/** No plan has fewer. A room with two sides needs exactly this many. */
export const fewestRounds = (partners: readonly number[], tables: number): number =>
  Math.max(0, ...partners, tables && Math.ceil(partners.reduce((sum, count) => sum + count, 0) / 2 / tables));
