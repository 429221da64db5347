import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './server';

/** A copy of the built server with more files, by their paths in it. In the checkout, it finds PocketBase. */
export function alteredBuild(files: Record<string, string | Uint8Array>) {
  mkdirSync(path.join(ROOT, '.cache'), { recursive: true });
  const folder = mkdtempSync(path.join(ROOT, '.cache/build-'));
  for (const part of ['cli', 'hooks', 'migrations']) {
    cpSync(path.join(ROOT, 'dist', part), path.join(folder, part), { recursive: true });
  }
  symlinkSync(path.join(ROOT, 'dist/public'), path.join(folder, 'public'));
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  return {
    command: path.join(folder, 'cli/matchdeck.cjs'),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
