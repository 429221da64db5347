// Runs before anything is installed, so it uses only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => path.join(ROOT, ...parts);

const SOURCES = [
  'src',
  'public',
  'docs',
  'README.md',
  'service-worker',
  'webpack.config.ts',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];
const STAMP = fromRoot('dist/.built');

/** An installed package comes built, and without its sources. */
export const isCheckout = () => existsSync(fromRoot('webpack.config.ts'));

/**
 * Output goes to stderr, so that stdout holds only what the command itself prints.
 * @param {{ announcement: string, failure: string, command: string, args?: string[], shell?: boolean }} step
 */
function run({ announcement, failure, command, args = [], shell = false }) {
  console.error(announcement);
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell });
  if (status === 0) return;
  console.error(`matchdeck: ${failure}`);
  process.exit(1);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (lockFile) => JSON.parse(readFileSync(fromRoot(lockFile), 'utf8')).packages;

function isInstalled() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(fromRoot('node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  // npm writes this list last, so an interrupted install has none.
  const receipt = 'node_modules/.package-lock.json';
  if (!existsSync(fromRoot(receipt))) return false;
  const installed = packagesIn(receipt);
  return Object.entries(packagesIn('package-lock.json')).every(([folder, { version, optional }]) =>
    installed[folder] ? installed[folder].version === version : optional || folder === '',
  );
}

export function installIfNeeded() {
  if (isInstalled()) return;
  run({
    announcement: 'Installing dependencies…',
    failure: 'The install failed. Mend what npm reports above, then try again.',
    // On Windows npm is a batch file, which only a shell can run.
    command: 'npm ci --include=dev --include=optional --no-audit --no-fund',
    shell: true,
  });
}

/**
 * @param {string} entry A file or folder, relative to the root.
 * @returns {string[]}
 */
function filesIn(entry) {
  const stats = statSync(fromRoot(entry), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [entry] : [];
  return readdirSync(fromRoot(entry))
    .filter((name) => !name.startsWith('.'))
    .sort()
    .flatMap((name) => filesIn(`${entry}/${name}`));
}

/**
 * @param {string[]} entries
 * @param {(file: string) => Buffer | string} describe
 */
function fingerprint(entries, describe) {
  const hash = createHash('sha256');
  for (const file of entries.flatMap(filesIn)) hash.update(`\0${file}\0`).update(describe(fromRoot(file)));
  return hash.digest('hex');
}

/** Notices a bundle that was deleted, or replaced by another kind of build. */
const outputFingerprint = () => fingerprint(['dist'], (file) => String(statSync(file).size));

export function buildIfNeeded() {
  // Taken before the build, so that an edit made during it is built next time.
  const sources = fingerprint(SOURCES, (file) => readFileSync(file));
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === `${sources} ${outputFingerprint()}`) return;
  rmSync(STAMP, { force: true });
  run({
    announcement: 'Building Matchdeck…',
    failure: 'The build failed. Mend what webpack reports above, then try again.',
    command: process.execPath,
    args: [fromRoot('node_modules/webpack/bin/webpack.js'), '--mode', 'production'],
  });
  writeFileSync(STAMP, `${sources} ${outputFingerprint()}`);
}
