import { readFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { Random } from '@/cli/sample/random';
import { isMutual } from '@/domain/evenings/evening';
import type { Guest } from '@/domain/evenings/openPairs';
import type { Plan } from '@/domain/evenings/seating';
import { play } from '../support/seating';
import { startServer } from '../support/server';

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
const real = [...said.keys()]
  .filter((pair) => {
    const [a, b] = pair.split(' ');
    return a < b && answer(a, b) === 'like' && answer(b, a) === 'like';
  })
  .sort();
const womenIn = (room: Guest[]) => room.filter(({ gender }) => gender === 'woman').length;
const matchesIn = (room: Guest[], plan: Partial<Plan>) =>
  play(() => room, plan, answer).seats.filter(isMutual);

test('each evening, played in full through the public routes, gives exactly its real matches', async () => {
  const server = await startServer();
  const rows = (collection: string) => server.owner.collection(collection);
  const refs = new Map<string, string>();
  const realOf = (guests: Guest[]) =>
    real.filter((pair) => guests.some(({ id }) => pair.startsWith(`${id} `)));
  try {
    for (const room of rooms) {
      const evening = await rows('evenings').create({
        name: 'Evening',
        startsAt: new Date(),
        rounds: 0,
        tables: 0,
      });
      for (const { id: ref, gender, seeking } of room) {
        const { id: profile } = await rows('profiles').create({ ref, gender, seeking });
        refs.set(profile, ref);
        await rows('attendees').create({ evening: evening.id, profile, status: 'arrived' });
      }
      const post = (step: string, body?: object) =>
        server.owner.send(`/api/matchdeck/evenings/${evening.id}/${step}`, { method: 'POST', body });
      let { round, seats } = await post('next-round');
      for (; seats.length > 0; { round, seats } = await post('next-round')) {
        const answers = seats
          .flatMap(({ a, b }) => [
            { swiper: a, target: b },
            { swiper: b, target: a },
          ])
          .map((pair) => ({ ...pair, decision: answer(refs.get(pair.swiper), refs.get(pair.target)) }));
        await post('answers', { answers });
      }
      expect(round).toBe(Math.max(womenIn(room), room.length - womenIn(room)));
      expect(await post('release')).toEqual({ matches: realOf(room).length });
    }
    const introduced = await rows('matches').getFullList({ filter: 'stage = "introduced"' });
    const pairs = introduced.map(({ profileA, profileB }) =>
      [refs.get(profileA), refs.get(profileB)].sort().join(' '),
    );
    expect([pairs.length, pairs.sort()]).toEqual([447, real]);
    expect(await server.run('verify')).toMatchObject({ code: 0 });
  } finally {
    await server.stop();
  }
}, 600_000);

test('with half the rounds, seating by the answers sends more guests home with a match', () => {
  const total = (ignoresAnswers: boolean) => {
    const sum = { matches: 0, guests: 0 };
    for (let run = 0; run < 10; run += 1) {
      const random = new Random(`run ${run}`);
      for (const room of rooms) {
        const women = womenIn(room);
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
