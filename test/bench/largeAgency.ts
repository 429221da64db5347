// 100,000 sample profiles and 1,000,000 swipes over a year, and an agency a tenth of that size. Filling them
// takes minutes, so the benchmarks share them, and BENCH_DATA names a folder that keeps them for the next run.
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { samplePerson } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { newId } from '@/domain/ids';
import { DAY_MS, toInstant } from '@/domain/time';
import { addPeople, ingest } from '../support/records';
import { startServer, type TestServer } from '../support/server';

export const PROFILES = Math.round(100 * Number(process.env.BENCH_SCALE ?? 1)) * 1000;
const SWIPES_EACH = 10;

export const daysAgo = (days: number) => toInstant(Date.now() - days * DAY_MS);

const servers: TestServer[] = [];
const filled = new Map<number, Promise<Agency>>();

export type Agency = Awaited<ReturnType<typeof fill>>;

const dayIn = (days: string) => `date('now', (${days}) || ' days')`;

/** One in a hundred is a customer with 20 suggestions, and a fifth of the matches have moved on. */
const deskWork = (matchmakers: string[]) => [
  `INSERT INTO customers (id, created, profile, matchmaker, status, nextDue, termEnd, owed)
   SELECT id, created, id, '${JSON.stringify(matchmakers)}' ->> (rowid / 100 % ${matchmakers.length}), 'active',
     ${dayIn('rowid / 100 % 40 - 10')}, ${dayIn('rowid / 100 % 300')}, rowid / 100 % 7
   FROM profiles WHERE rowid % 100 = 1`,
  `INSERT INTO suggestions (id, created, customer, profile, candidate, chance, status, proposedBy, at, reasons)
   SELECT other.id, other.created, customers.id, profile, other.id, other.rowid % 97 / 200.0,
     '["proposed", "sent", "declined", "declined", "accepted"]' ->> (other.rowid % 5), matchmaker,
     (SELECT min(at) FROM swipes WHERE swiper = other.id), '[]'
   FROM customers CROSS JOIN profiles AS own ON own.id = profile
   CROSS JOIN profiles AS other ON other.rowid BETWEEN own.rowid + 20 AND own.rowid + 39`,
  `UPDATE matches SET introducedAt = at, dateAt = at,
     stage = '["introduced", "met", "ended"]' ->> (rowid % 3), feedbackDue = iif(rowid % 500 = 0, date(at), '')
   WHERE rowid % 5 = 0`,
];

/** The first half of the swipes is one import, and the second an app's traffic. */
async function fill(profiles: number) {
  const server = await startServer();
  servers.push(server);
  const random = new Random('large agency');
  const people = Array.from({ length: profiles }, (_, serial) => ({
    ...samplePerson(random, serial, Date.now()),
    tags: serial % 10_000 === 0 ? ['sample', 'rare'] : ['sample'],
    custom: { Diet: serial % 10_000 === 0 ? 'raw' : random.pick(['anything', 'vegetarian']) },
  }));
  const ids = await addPeople(server.owner, people);
  const batch = newId();
  // Five people before and five after, so that answers are mutual and some make matches.
  for (let step = 1; step <= SWIPES_EACH; step += 1) {
    const distance = step % 2 ? (step + 1) / 2 : profiles - step / 2;
    for (let from = 0; from < profiles; from += 1000) {
      const swipes = ids.slice(from, from + 1000).map((swiper, index) => ({
        swiper,
        target: ids[(from + index + distance) % profiles],
        decision: random.chance(0.3) ? 'like' : 'pass',
        source: random.chance(0.0001) ? 'link' : random.pick(['app', 'import']),
        at: daysAgo(random.next() * 365),
      }));
      await ingest(server.owner, { swipes, batch: step <= SWIPES_EACH / 2 ? batch : undefined });
    }
  }
  const matchmakers: string[] = [];
  while (matchmakers.length < 6) matchmakers.push((await server.addUser('matchmaker')).authStore.record!.id);
  for (const query of deskWork(matchmakers))
    await server.admin.send('/api/sql', { method: 'POST', body: { query } });
  return { server, people, ids, batch, matchmakers };
}

async function fillAndKeep(profiles: number, kept: string) {
  const { server, ...contents } = await fill(profiles);
  await server.kill('SIGTERM');
  cpSync(server.data, kept, { recursive: true });
  writeFileSync(`${kept}.json`, JSON.stringify(contents));
  await server.restart();
  return { server, ...contents };
}

/** Works on a copy, since some benchmarks merge and erase. */
async function reopen(kept: string): Promise<Agency> {
  const folder = mkdtempSync(path.join(tmpdir(), 'matchdeck-bench-'));
  cpSync(kept, folder, { recursive: true });
  const server = await startServer({ folder });
  servers.push(server);
  return { server, ...JSON.parse(readFileSync(`${kept}.json`, 'utf8')) };
}

function open(profiles: number) {
  if (!process.env.BENCH_DATA) return fill(profiles);
  const kept = path.join(process.env.BENCH_DATA, `agency-${profiles}`);
  return existsSync(`${kept}.json`) ? reopen(kept) : fillAndKeep(profiles, kept);
}

export function largeAgency(profiles = PROFILES) {
  if (!filled.has(profiles)) filled.set(profiles, open(profiles));
  return filled.get(profiles)!;
}

export const closeLargeAgency = () => Promise.all(servers.map((server) => server.stop()));
