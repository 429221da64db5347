import { readFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { Random } from '@/cli/sample/random';
import { isMutual } from '@/domain/evenings/evening';
import type { Guest, Plan } from '@/domain/evenings/seating';
import { play } from '../support/seating';

const read = (name: string) =>
  Papa.parse<Record<string, string>>(readFileSync(path.join(process.env.SPEED_DATING_DIR!, name), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  }).data;
const people = read('profiles.csv');
const said = new Map(
  read('swipes.csv').map((row) => [`${row.from_ref} ${row.to_ref}`, row.decision as 'like']),
);
const answer = (from: string, about: string) => said.get(`${from} ${about}`) ?? '';
const rooms = [...new Set(people.map(({ event }) => event))].map((event) =>
  people
    .filter((one) => one.event === event)
    .map(({ ref, gender, seeking }) => ({ id: ref, gender, seeking: [seeking], avoids: [] }) as Guest),
);
const matchesIn = (room: Guest[], plan: Partial<Plan>) =>
  play(() => room, plan, answer).seats.filter(isMutual);

test('each evening, played in full, gives exactly its real matches', () => {
  const found = rooms.flatMap((room) => matchesIn(room, {}).map(({ a, b }) => [a, b].sort().join(' ')));
  const real = [...said.keys()].filter((pair) => {
    const [a, b] = pair.split(' ');
    return a < b && answer(a, b) === 'like' && answer(b, a) === 'like';
  });
  expect([found.length, found.sort()]).toEqual([447, real.sort()]);
});

test('with half the rounds, seating by the answers sends more guests home with a match', () => {
  const total = (ignoresAnswers: boolean) => {
    const sum = { matches: 0, guests: 0 };
    for (let run = 0; run < 10; run += 1) {
      const random = new Random(`run ${run}`);
      for (const room of rooms) {
        const women = room.filter(({ gender }) => gender === 'woman').length;
        const rounds = Math.ceil(Math.max(women, room.length - women) / 2);
        // In a shuffled room, seating that ignores the answers is random.
        const matches = matchesIn(random.some(room, room.length), { rounds, ignoresAnswers });
        sum.matches += matches.length;
        sum.guests += new Set(matches.flatMap(({ a, b }) => [a, b])).size;
      }
    }
    return sum;
  };
  const [guided, blind] = [total(false), total(true)];
  const ratios = { guests: guided.guests / blind.guests, matches: guided.matches / blind.matches };
  console.log('Seating by the answers, against random seating:', ratios);
  expect(ratios.guests).toBeGreaterThanOrEqual(1.08);
  expect(ratios.matches).toBeGreaterThanOrEqual(1);
});
