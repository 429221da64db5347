import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { DemoFolder } from './folder';

/** The server's clock. It starts where the simulation stopped, and only ever moves forward, up to the present. */
export class DemoClock {
  /** Outside the data folder, which a restore replaces. */
  readonly file = path.join(mkdtempSync(path.join(tmpdir(), 'matchdeck-clock-')), 'shift');
  private shiftMs = -Infinity;

  constructor(private readonly folder: Pick<DemoFolder, 'reachedMs' | 'note'>) {
    process.once('exit', () => rmSync(path.dirname(this.file), { recursive: true, force: true }));
    this.advanceTo(folder.reachedMs);
  }

  get nowMs(): number {
    return Date.now() + this.shiftMs;
  }

  advanceTo(epochMs: number): void {
    const shiftMs = Math.min(0, Math.round(epochMs) - Date.now());
    if (shiftMs > this.shiftMs) {
      this.shiftMs = shiftMs;
      // Renamed into place, so that the server never reads half of it.
      writeFileSync(`${this.file}.new`, String(shiftMs));
      renameSync(`${this.file}.new`, this.file);
    }
  }

  /** So that the next start goes on from here. */
  save(): void {
    this.folder.note({ reachedMs: this.nowMs });
  }
}
