import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Runs a program on a screen and with a home folder of its own. */
export function underXvfb(command: string[], env: Record<string, string>) {
  const home = mkdtempSync(path.join(tmpdir(), 'matchdeck-engine-'));
  const child = spawn('xvfb-run', ['-a', '-s', '-screen 0 1920x1920x24', ...command], {
    env: { ...process.env, HOME: home, TMPDIR: home, XDG_RUNTIME_DIR: home, ...env },
    stdio: ['pipe', 'pipe', 'ignore'],
    // Its own process group, so that the screen and the browser end with it.
    detached: true,
  });
  const exited = once(child, 'exit');
  return {
    child,
    async stop() {
      process.kill(-child.pid!, 'SIGTERM');
      await exited;
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
