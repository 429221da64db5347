// `matchdeck import profiles` on an empty install at three sizes, while someone else keeps writing.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { runCommand, startServer } from '../support/server';
import { keepWriting } from './bystander';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const CITIES = ['München', 'Berlin', 'Hamburg', 'Köln', 'Wien', 'Zürich'];
const INTERESTS = ['hiking', 'cello', 'cooking', 'films', 'sailing', 'chess', 'yoga'];
const REPORT_MEMORY = `--import=data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

const HEADER = 'Name,Email,Phone,Gender,Seeking,Date of birth,Height,City,Interests,About me';

const rowOf = (n: number) =>
  [
    `Sample Müller ${n}`,
    `sample${n}@example.com`,
    `+49 151 ${20_000_000 + n}`,
    n % 2 ? 'Female,Men' : 'Male,Women',
    `${1 + (n % 28)}.${1 + (n % 12)}.${1950 + (n % 47)}`,
    `${150 + (n % 50)} cm`,
    CITIES[n % 6],
    `${INTERESTS[n % 7]}; ${INTERESTS[(n >> 3) % 7]}`,
    `An invented person with the number ${n} who likes long walks.`,
  ].join();

async function importOf(rows: number) {
  const server = await startServer();
  try {
    const file = path.join(server.data, 'people.csv');
    writeFileSync(file, [HEADER, ...Array.from({ length: rows }, (_, n) => rowOf(n))].join('\n'));
    const { id } = await server.owner.collection('profiles').create({ name: 'Sample Bystander' });
    const stopWriting = keepWriting(server.owner, id);
    const started = performance.now();
    const { stdout, stderr } = await runCommand(['import', 'profiles', file, '--json', '--url', server.url], {
      NODE_OPTIONS: REPORT_MEMORY,
    });
    const seconds = (performance.now() - started) / 1000;
    const longestWriteMs = await stopWriting();
    if (JSON.parse(stdout || '{}').created !== rows) throw new Error(`Not all were imported: ${stderr}`);
    return {
      rows,
      seconds: Number(seconds.toFixed(1)),
      'µs a row': Math.round((seconds * 1e6) / rows),
      'peak MB of the command': Math.round(Number(stderr) / 1024),
      'slowest other write, ms': longestWriteMs,
    };
  } finally {
    await server.stop();
  }
}

export async function measure() {
  const results = [];
  for (const rows of [25_000, 50_000, 100_000]) results.push(await importOf(Math.round(rows * SCALE)));
  return results;
}
