// An evening of 100 guests behind one address: seating, telling every phone, and a rush of answers.
import { EventSource } from 'eventsource';
import { EVENING_BELL } from '@/protocol/evenings';
import { addEvening, sampleGuest } from '../support/evenings';
import { startServer } from '../support/server';
import { rounded, timeMs } from './statistics';

const GUESTS = 100;
const ROUNDS = 4;
const TOPIC = `${EVENING_BELL.collection}/${EVENING_BELL.id}`;

const ROOMS = {
  'two sides': { settings: {}, seeking: undefined },
  'two sides, seated by answers': { settings: { rounds: 12 }, seeking: undefined },
  'anyone may meet, seated by answers': { settings: { rounds: 12 }, seeking: ['woman', 'man'] },
  'two sides, 30 tables': { settings: { tables: 30 }, seeking: undefined },
};

export async function measure() {
  const server = await startServer();
  const streams = await Promise.all(
    Array.from({ length: GUESTS }, async () => {
      const stream = new EventSource(`${server.url}/api/realtime`);
      const clientId = await new Promise((named) =>
        stream.addEventListener('PB_CONNECT', ({ lastEventId }) => named(lastEventId)),
      );
      await server.guest.send('/api/realtime', {
        method: 'POST',
        body: { clientId, subscriptions: [TOPIC] },
      });
      return stream;
    }),
  );
  const results: Record<string, object> = {};
  for (const [name, { settings, seeking }] of Object.entries(ROOMS)) {
    const people = streams.map((_, place) =>
      sampleGuest(`Guest${place}`, place % 2 ? 'man' : 'woman', seeking && { seeking }),
    );
    const evening = await addEvening(server, people, settings);
    const worst = { seatingMs: 0, toPhonesMs: 0, answersMs: 0, refused: 0 };
    for (let round = 1; round <= ROUNDS; round += 1) {
      const cards = streams.map(async (stream, place) => {
        await new Promise((rung) => stream.addEventListener(TOPIC, rung, { once: true }));
        return evening.phone(place, 'view');
      });
      worst.seatingMs = Math.max(worst.seatingMs, await timeMs(() => evening.host('next-round')));
      worst.toPhonesMs = Math.max(worst.toPhonesMs, await timeMs(() => Promise.all(cards)));
      const seats = (await Promise.all(cards)).map(({ encounters }) => encounters.at(-1)?.seat);
      const answer = (seat: string | undefined, place: number) =>
        seat &&
        evening
          .phone(place, 'answer', { seat, decision: (place * round) % 5 < 2 ? 'like' : 'pass' })
          .catch(() => (worst.refused += 1));
      worst.answersMs = Math.max(worst.answersMs, await timeMs(() => Promise.all(seats.map(answer))));
    }
    results[name] = Object.fromEntries(
      Object.entries(worst).map(([figure, value]) => [figure, rounded(value)]),
    );
  }
  for (const stream of streams) stream.close();
  await server.stop();
  return results;
}
