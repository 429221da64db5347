// Packs the checkout as it is built, installs that into an empty folder, and weighs all that npm put there.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from '../support/server';
import { weigh } from '../support/weigh';
import { rounded } from './statistics';

const npm = (cwd: string, ...args: string[]) => execFileSync('npm', args, { cwd, stdio: 'pipe' });

export function measure() {
  const home = mkdtempSync(path.join(tmpdir(), 'matchdeck-package-'));
  try {
    npm(ROOT, 'pack', '--ignore-scripts', '--pack-destination', home);
    const tarball = path.join(home, readdirSync(home)[0]);
    writeFileSync(path.join(home, 'package.json'), '{}');
    npm(home, 'install', '--no-audit', '--no-fund', tarball);
    const modules = path.join(home, 'node_modules');
    const packages = readdirSync(modules).filter((name) => !name.startsWith('.'));
    return [
      { what: 'the tarball', files: 1, megabytes: rounded(statSync(tarball).size / 1e6) },
      ...packages.map((name) => ({ what: name, ...weigh(path.join(modules, name)) })),
      { what: 'all that is installed', ...weigh(modules) },
    ];
  } finally {
    rmSync(home, { recursive: true });
  }
}
