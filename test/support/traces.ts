import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const PART = 2 ** 26;

/** Ids are random, and a few hundred of them hold any three letters about one time in ten. */
const SHORTEST_MARKER = 6;

/** `file: marker` for each lower-case marker that is in some byte of a data folder, outside its backups, in any case. */
export function tracesIn(folder: string, markers: string[]): string[] {
  const short = markers.find((marker) => marker.length < SHORTEST_MARKER);
  if (short) throw new Error(`"${short}" is so short that it could be found by chance.`);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .filter((file) => !file.startsWith('backups'));
  return files.flatMap((file) => {
    const bytes = readFileSync(path.join(folder, file));
    // In overlapping parts, since a large database is longer than a string can be.
    const isIn = (marker: string) =>
      file.includes(marker) ||
      Array.from({ length: Math.ceil(bytes.length / PART) }, (_, part) => part * PART).some((from) =>
        bytes
          .toString('latin1', from, from + PART + marker.length)
          .toLowerCase()
          .includes(marker),
      );
    return markers.filter(isIn).map((marker) => `${file}: ${marker}`);
  });
}

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** A picture that carries a marker in its bytes. */
export const markedPhoto = (marker: string) => new File([Buffer.from(PIXEL, 'base64'), marker], 'sample.png');
