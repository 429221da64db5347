// Searching 100,000 profiles. It needs no swipes, and with BENCH_DATA it keeps its pool in that folder for the next run.
import path from 'node:path';
import { firstValueFrom } from 'rxjs';
import { samplePerson } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { is, type Query } from '@/domain/query';
import { createTransport } from '@/gateway/transport';
import { whereFor } from '../support/poolFilters';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { PROFILES } from './largeAgency';
import { percentile, rounded, timeMs } from './statistics';

const REPEATS = Number(process.env.BENCH_REPEATS ?? 40);
const NEAR_BERLIN = 'within:30,52.52,13.41,Berlin';

const SEARCHES: Record<string, Record<string, string>> = {
  'five: gender, height, smoking, children, radius': {
    gender: 'man',
    heightCm: '180..',
    smoking: 'no',
    wantsChildren: 'yes',
    location: NEAR_BERLIN,
  },
  'five: age, seeking, languages, consent, last contact': {
    age: '30..39',
    seeking: 'man',
    languages: 'all:German|English',
    'consent.sharing': 'given',
    lastContact: 'notLast:30',
  },
  'five: gender, age, three own questions': {
    gender: 'woman',
    age: '35..50',
    'custom.Diet': 'Vegan',
    'custom.Pets': 'any:Cat|Dog',
    'custom.Siblings': '1..3',
  },
  'five that few meet': {
    heightCm: '195..',
    religion: 'is:unknown',
    occupation: 'contains:teach',
    children: 'yes',
    smoking: 'any:yes|sometimes',
  },
  'five that most meet': {
    availability: 'none:relationship',
    smoking: 'none:yes',
    photos: 'is:unknown',
    age: '20..70',
    'consent.matchmaking': 'given',
  },
  'one: radius': { location: NEAR_BERLIN },
  'one: own number': { 'custom.Siblings': '1..3' },
};

const TEXTS = {
  'no text': '',
  'one wrong letter': 'kohelr',
  'one wrong letter, two words': 'stefan kohelr',
  'nobody, even so': 'qwzxvbnmkl',
};

async function fill({ owner, admin, snapshot }: TestServer) {
  for (let from = (await snapshot()).totals.profiles; from < PROFILES; from += 1000) {
    const random = new Random(`pool ${from}`);
    const people = Array.from({ length: 1000 }, (_, index) => ({
      ...samplePerson(random, from + index, Date.now()),
      custom: {
        Diet: random.pick(['Vegan', 'Any', 'Any']),
        Pets: random.pick(['Cat', 'Cat; Dog', 'Catfish']),
        Siblings: String(random.integer(0, 5)),
      },
    }));
    await addPeople(owner, people);
  }
  const query = `INSERT OR IGNORE INTO notes (id, created, profile, text)
    SELECT id, strftime('%Y-%m-%d %H:%M:%fZ', 'now', -(rowid % 90) || ' days'), id, 'Called' FROM profiles WHERE rowid % 23 = 0`;
  await admin.send('/api/sql', { method: 'POST', body: { query } });
}

async function timed(request: string, send: () => Promise<number | undefined>) {
  const found = await send();
  const times: number[] = [];
  while (times.length < REPEATS) times.push(await timeMs(send));
  const [fastest, median, p95] = [Math.min(...times), percentile(times, 0.5), percentile(times, 0.95)].map(
    (ms) => rounded(ms),
  );
  return { request, found, 'fastest ms': fastest, 'usual ms': median, 'p95 ms': p95 };
}

export async function measure() {
  const folder = process.env.BENCH_DATA && path.join(process.env.BENCH_DATA, `pool-${PROFILES}`);
  const server = await startServer({ folder });
  try {
    await fill(server);
    const link = createTransport(server.owner, []);
    const list = (query: Query) => firstValueFrom(link.list(query));
    const results = [];
    for (const [name, filters] of Object.entries(SEARCHES)) {
      const query: Query = {
        collection: 'profiles',
        where: [is('status', 'active'), ...whereFor(filters)],
        sort: ['-created'],
      };
      // As the screen asks: the page, and then the count, unless the page holds them all.
      const pageAndCount = async () => {
        const { rows } = await list({ ...query, perPage: 30 });
        return rows.length < 30 ? rows.length : (await list({ ...query, perPage: 1, counted: true })).total;
      };
      results.push(await timed(name, pageAndCount));
    }
    for (const [name, text] of Object.entries(TEXTS)) {
      const search = () => server.owner.send('/api/matchdeck/search', { method: 'POST', body: { text } });
      results.push(await timed(`search: ${name}`, async () => (await search()).items.length));
    }
    return results;
  } finally {
    await (folder ? server.kill('SIGTERM') : server.stop());
  }
}
