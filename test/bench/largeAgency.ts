// 100,000 sample profiles and 1,000,000 swipes over a year. Filling it takes minutes, so benchmarks share one.
import { samplePerson } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { newId } from '@/domain/ids';
import { DAY_MS, toInstant } from '@/domain/time';
import { addPeople, ingest } from '../support/records';
import { startServer, type TestServer } from '../support/server';

export const PROFILES = Math.round(100 * Number(process.env.BENCH_SCALE ?? 1)) * 1000;
const SWIPES_EACH = 10;

export const daysAgo = (days: number) => toInstant(Date.now() - days * DAY_MS);

let server: TestServer | undefined;
let filled: ReturnType<typeof fill> | undefined;

/** The first half of the swipes is one import, and the second an app's traffic. */
async function fill() {
  server = await startServer();
  const random = new Random('large agency');
  const people = Array.from({ length: PROFILES }, (_, serial) => ({
    ...samplePerson(random, serial, Date.now()),
    tags: serial % 10_000 === 0 ? ['sample', 'rare'] : ['sample'],
    custom: { Diet: serial % 10_000 === 0 ? 'raw' : random.pick(['anything', 'vegetarian']) },
  }));
  const ids = await addPeople(server.owner, people);
  const batch = newId();
  // Five people before and five after, so that answers are mutual and some make matches.
  for (let step = 1; step <= SWIPES_EACH; step += 1) {
    const distance = step % 2 ? (step + 1) / 2 : PROFILES - step / 2;
    for (let from = 0; from < PROFILES; from += 1000) {
      const swipes = ids.slice(from, from + 1000).map((swiper, index) => ({
        swiper,
        target: ids[(from + index + distance) % PROFILES],
        decision: random.chance(0.3) ? 'like' : 'pass',
        source: random.chance(0.0001) ? 'link' : random.pick(['app', 'import']),
        at: daysAgo(random.next() * 365),
      }));
      await ingest(server.owner, { swipes, batch: step <= SWIPES_EACH / 2 ? batch : undefined });
    }
  }
  return { server, people, ids, batch };
}

export const largeAgency = () => (filled ??= fill());

export const closeLargeAgency = async () => server?.stop();
