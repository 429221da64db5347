import { lstatSync, readdirSync } from 'node:fs';
import path from 'node:path';

/** The room that a folder takes on the disk, where a small file fills a whole block. */
export function weigh(folder: string) {
  const entries = readdirSync(folder, { recursive: true }).map((file) =>
    lstatSync(path.join(folder, String(file))),
  );
  const bytes = entries.reduce((sum, { size, blocks }) => sum + Math.max(size, blocks * 512), 0);
  return { files: entries.filter((entry) => entry.isFile()).length, megabytes: Math.round(bytes / 1e5) / 10 };
}
