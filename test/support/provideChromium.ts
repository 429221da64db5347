import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((dir) => NAMES.map((name) => path.join(dir, name)));
  return process.env.CHROMIUM_BIN || [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

function install() {
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: 'inherit' });
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  } else {
    run(
      process.execPath,
      path.join(path.dirname(require.resolve('playwright-core')), 'cli.js'),
      'install',
      'chromium',
    );
  }
}

/** Browser tests never skip: without a Chromium, and without a way to install one, the run fails. */
export default function provideChromium() {
  if (!findChromium()) install();
  if (!findChromium()) throw new Error('No Chromium was found. Install one, or name it in CHROMIUM_BIN.');
}
