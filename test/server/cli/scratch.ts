import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { eventually } from '../../support/eventually';
import { COMMAND } from '../../support/server';

const cleanUps: (() => unknown)[] = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** A folder that lasts for one test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'matchdeck-cli-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFile(folder: string, name: string, content: string | Uint8Array, mode?: number): string {
  const file = path.join(folder, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content, { mode });
  return file;
}

/** `matchdeck serve` as a user starts it: no sign-in given, and with its output to read. */
export function serve(args: string[], cwd = scratchFolder()) {
  const env = { ...process.env, MATCHDECK_EMAIL: '', MATCHDECK_PASSWORD: '', INIT_CWD: cwd };
  const child = spawn(process.execPath, [COMMAND, 'serve', ...args], { cwd, env, detached: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  cleanUps.push(() => child.kill('SIGTERM') && exited);

  return {
    child,
    exited,
    output: () => output,
    /** The first group of `pattern`, once it is printed. */
    printed: (pattern: RegExp) =>
      new Promise<string>((resolve, reject) => {
        const look = () => pattern.test(output) && resolve(pattern.exec(output)![1]!);
        look();
        for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
        void exited.then(() => reject(new Error(`It ended without printing ${pattern}:\n${output}`)));
      }),
  };
}

export const RUNNING_AT = /running at (\S+)\n/;
export const PASSWORD = /Password: (\w+)\n/;

export const closed = (url: string) =>
  eventually(() => expect(fetch(`${url}/api/health`)).rejects.toThrow('fetch failed'));

export function expectRefusal(
  result: { code: number; stdout: string; stderr: string },
  reason: RegExp,
): void {
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^matchdeck: .*\n$/) });
  expect(result.stderr).toMatch(reason);
}
