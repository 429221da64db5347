import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** `file: marker` for each marker that is in some byte of a data folder, outside its backups, in any case. */
export function tracesIn(folder: string, markers: string[]): string[] {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .filter((file) => !file.startsWith('backups'));
  return files.flatMap((file) => {
    const bytes = `${file} ${readFileSync(path.join(folder, file), 'latin1')}`.toLowerCase();
    return markers.filter((marker) => bytes.includes(marker.toLowerCase())).map((one) => `${file}: ${one}`);
  });
}

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** A picture that carries a marker in its bytes. */
export const markedPhoto = (marker: string) => new File([Buffer.from(PIXEL, 'base64'), marker], 'sample.png');
