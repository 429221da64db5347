// Imported first by each entry point, and written so that an old Node can still parse it.
import { readFileSync } from 'node:fs';

/** @type {(text: string) => { engines: { node: string } }} */
const parseManifest = JSON.parse;

const manifest = parseManifest(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
const oldest = manifest.engines.node.replace('>=', '');

if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
  console.error(
    `matchdeck: Node ${process.versions.node} is too old. Install Node ${oldest} or newer from https://nodejs.org.`,
  );
  process.exit(1);
}
