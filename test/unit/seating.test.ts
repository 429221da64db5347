import fc from 'fast-check';
import { bestPairs, type Edge } from '@/domain/evenings/matching';
import type { Guest } from '@/domain/evenings/openPairs';
import { GENDERS } from '@/domain/profile';
import { play } from '../support/seating';

const SEEDED = { seed: 19, numRuns: 150 };
const named = (guests: Omit<Guest, 'id'>[]): Guest[] =>
  guests.map((guest, place) => ({ ...guest, id: `g${place}` }));
const avoids = fc.array(
  fc.nat(15).map((place) => `g${place}`),
  { maxLength: 3 },
);
const twoSides = (women: number, men: number, avoided: string[][] = []) =>
  named(
    Array.from({ length: women + men }, (_, place) => ({
      gender: place < women ? 'woman' : 'man',
      seeking: [place < women ? 'man' : 'woman'],
      avoids: avoided[place] ?? [],
    })),
  );
const mayMeet = (a: Guest, b: Guest) =>
  a !== b &&
  [
    [a, b],
    [b, a],
  ].every(
    ([one, other]) => one.seeking.some((gender) => gender === other.gender) && !one.avoids.includes(other.id),
  );
const pairsIn = (room: Guest[]) =>
  room.flatMap((a) => room.filter((b) => a.id < b.id && mayMeet(a, b)).map((b) => `${a.id} ${b.id}`));
const pairOf = ({ a, b }: { a: string; b: string }) => [a, b].sort().join(' ');

test('the matching equals the best that brute force finds', () => {
  const best = (edges: Edge[], most: number): [number, number] => {
    if (edges.length === 0 || most === 0) return [0, 0];
    const [[a, b, weight], ...rest] = edges;
    const [count, sum] = best(
      rest.filter((edge) => ![a, b].includes(edge[0]) && ![a, b].includes(edge[1])),
      most - 1,
    );
    const without = best(rest, most);
    return (count + 1 - without[0] || sum + weight - without[1]) > 0 ? [count + 1, sum + weight] : without;
  };
  const edge = fc.tuple(fc.nat(9), fc.nat(9), fc.nat(20)).filter(([a, b]) => a < b);
  const graph = fc.uniqueArray(edge, { selector: ([a, b]) => a * 10 + b, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(graph, fc.integer({ min: 1, max: 5 }), (edges, most) => {
      const weights = bestPairs(edges, 10, most).map(
        ([a, b]) => edges.find((one) => one[0] === a && one[1] === b)![2],
      );
      expect([weights.length, weights.reduce((sum, weight) => sum + weight, 0)]).toEqual(best(edges, most));
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

test('in any room, with latecomers and leavers, only those who may meet do, once, and all who stay do', () => {
  const guest = fc.record({
    gender: fc.constantFrom(...GENDERS, '' as const),
    seeking: fc.subarray([...GENDERS]),
    avoids,
    from: fc.constantFrom(1, 1, 1, 3),
    until: fc.constantFrom(Infinity, Infinity, Infinity, 2),
  });
  fc.assert(
    fc.property(
      fc.array(guest, { maxLength: 16, size: 'max' }),
      fc.nat(5),
      fc.constantFrom(0, 0, 4),
      (people, tables, rounds) => {
        const all = named(people);
        const roomIn = (round: number) =>
          all.filter((_, place) => people[place].from <= round && round <= people[place].until);
        const evening = play(roomIn, { tables, rounds }, (from, about) => (from < about ? 'like' : 'pass'));
        expect(new Set(evening.seats.map(pairOf)).size).toBe(evening.seats.length);
        expect(evening.rounds).toBeLessThanOrEqual(rounds || Infinity);
        for (let round = 1; round <= evening.rounds; round += 1) {
          const now = evening.past.filter((seat) => seat.round === round);
          const used = now.map(({ table }) => table).filter(Boolean);
          expect(now.flatMap(({ a, b }) => [a, b].filter(Boolean)).sort()).toEqual(
            roomIn(round)
              .map(({ id }) => id)
              .sort(),
          );
          expect(pairsIn(roomIn(round))).toEqual(
            expect.arrayContaining(now.filter(({ b }) => b).map(pairOf)),
          );
          expect(new Set(used).size).toBe(used.length);
          expect(Math.max(...used)).toBeLessThanOrEqual(tables || Infinity);
        }
        if (rounds === 0)
          expect(evening.seats.map(pairOf)).toEqual(
            expect.arrayContaining(pairsIn(roomIn(evening.rounds + 1))),
          );
      },
    ),
    SEEDED,
  );
});

test('a room with two sides takes the fewest rounds possible', () => {
  const side = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.array(avoids, { maxLength: 18, size: 'max' }),
      fc.nat(7),
      (women, men, avoided, tables) => {
        const room = twoSides(women, men, avoided);
        const busiest = Math.max(...room.map((a) => room.filter((b) => mayMeet(a, b)).length));
        expect(play(() => room, { tables }).rounds).toBe(
          Math.max(busiest, tables && Math.ceil(pairsIn(room).length / tables)),
        );
      },
    ),
    SEEDED,
  );
});

test('while there is a choice, sit-outs on a side differ by at most one', () => {
  const side = fc.integer({ min: 6, max: 12 });
  fc.assert(
    fc.property(side, side, fc.nat(7), fc.integer({ min: 1, max: 4 }), (women, men, tables, rounds) => {
      const room = twoSides(women, men);
      const { past } = play(
        () => room,
        { tables, rounds },
        (from) => (from < 'g3' ? 'like' : 'pass'),
      );
      for (const guests of [room.slice(0, women), room.slice(women)]) {
        const counts = guests.map(({ id }) => past.filter(({ a, b }) => a === id && !b).length);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      }
    }),
    SEEDED,
  );
});

test.each([
  [8, 8],
  [5, 9],
])('with %i and %i guests, someone stays at every table', (women, men) => {
  const { seats } = play(() => twoSides(women, men));
  const staysAt = (seat: (typeof seats)[number]) =>
    seats.some(
      ({ round, table, a, b }) =>
        round === seat.round - 1 &&
        table === seat.table &&
        [a, b].some((id) => id === seat.a || id === seat.b),
    );
  expect(seats.filter((seat) => seat.round > 1 && !staysAt(seat))).toEqual([]);
});
