// 20,000 profiles leave by the library's Export button, and `matchdeck import` brings them into an empty install.
import { deepStrictEqual } from 'node:assert';
import { statSync } from 'node:fs';
import path from 'node:path';
import { samplePerson } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { closeBrowser, openPage } from '../support/browser';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { rounded, timeMs } from './statistics';

const PROFILES = Math.round(20_000 * Number(process.env.BENCH_SCALE ?? 1));
const FORMATS = { csv: 'CSV file', xlsx: 'Excel workbook' };

/** What a spreadsheet or an importer might take for something else. Every tenth person has one. */
const ODDITIES: ((serial: number) => object)[] = [
  (serial) => ({ ref: `00${serial}` }),
  (serial) => ({ ref: `${serial}E5`, phone: `0${serial}` }),
  () => ({ name: '=1+1', bio: `'@two\nlines, "quoted"; ü 😀 <b>&amp;</b> _x000D_`, city: 'NA' }),
  () => ({ name: 'Sample Twin', email: 'twins@example.com', phone: '03023125001' }),
  () => ({ name: 'Total', email: '', phone: '', birthDate: '', birthYear: 1980, heightCm: 95 }),
  () => ({ interests: ['AC/DC', 'wine, red'], tags: ['* starred'], languages: ['Serbian and Croatian'] }),
  () => ({ custom: { Age: '-1', Timestamp: '04/03/1985', 'custom: x': 'TRUE' } }),
  () => ({ name: 'Sample  李', occupation: '1.10', education: '-', location: { lat: 0, lon: -0.0000001 } }),
];

async function profilesOf({ owner }: TestServer) {
  const profiles = await owner.collection('profiles').getFullList({ sort: 'id', batch: 1000 });
  return profiles.map(({ created, collectionId, ...profile }) => profile);
}

async function exported({ url, owner, data }: TestServer, format: string, label: string) {
  const page = await openPage(`${url}/library/profiles`, { as: owner });
  const file = path.join(data, `profiles.${format}`);
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const ms = await timeMs(async () => {
    const download = page.waitForEvent('download', { timeout: 600_000 });
    await page.getByRole('menuitem', { name: label }).click();
    await (await download).saveAs(file);
  });
  await closeBrowser();
  return { file, ms };
}

async function imported(file: string, expected: object[]) {
  const empty = await startServer();
  try {
    const started = performance.now();
    const { stdout, stderr } = await empty.run('import', 'profiles', file, '--json');
    const ms = performance.now() - started;
    deepStrictEqual(stdout ? JSON.parse(stdout) : stderr, {
      created: PROFILES,
      updated: 0,
      skipped: 0,
      warnings: [],
    });
    (await profilesOf(empty)).forEach((profile, index) => deepStrictEqual(profile, expected[index]));
    return ms;
  } finally {
    await empty.stop();
  }
}

export async function measure() {
  const server = await startServer();
  try {
    const random = new Random('round trip');
    const people = Array.from({ length: PROFILES }, (_, serial) => ({
      ...samplePerson(random, serial, Date.now()),
      ...(serial % 10 === 0 && ODDITIES[(serial / 10) % ODDITIES.length](serial)),
    }));
    await addPeople(server.owner, people);
    const expected = await profilesOf(server);
    const results = [];
    for (const [format, label] of Object.entries(FORMATS)) {
      const { file, ms } = await exported(server, format, label);
      results.push({
        format,
        'identical profiles': PROFILES,
        megabytes: rounded(statSync(file).size / 1e6),
        'export, s': rounded(ms / 1000),
        'import, s': rounded((await imported(file, expected)) / 1000),
      });
    }
    return results;
  } finally {
    await closeBrowser();
    await server.stop();
  }
}
