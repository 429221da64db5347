// `npm run bench` runs every benchmark; `npm run bench -- feed` runs those whose file name holds "feed".
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { closeLargeAgency } from './largeAgency';

async function main() {
  const wanted = process.argv.slice(2);
  const files = readdirSync(__dirname).filter(
    (file) =>
      file.endsWith('.bench.ts') && (wanted.length === 0 || wanted.some((word) => file.includes(word))),
  );
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const file of files) {
    console.log(`\n${file}`);
    const { measure } = await import(path.join(__dirname, file));
    console.table(await measure());
  }
}

main()
  .finally(closeLargeAgency)
  .catch((error) => {
    console.error(error);
    process.exit(1);
  });
