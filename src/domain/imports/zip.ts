import { type Unzipped, unzipSync } from 'fflate';
import { inMegabytes, UnreadableFile } from './table';

export interface ZipEntry {
  name: string;
  size: number;
}

/** The entries in an archive's directory. Nothing is unpacked, so the refusal of a swollen one is quick. */
export function listZip(bytes: Uint8Array, mostBytes: number): ZipEntry[] {
  const entries: ZipEntry[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      entries.push({ name, size: originalSize });
      size += originalSize;
      return false;
    },
  });
  if (size > mostBytes)
    throw new UnreadableFile(
      `It unpacks to ${inMegabytes(size)}, and the limit is ${inMegabytes(mostBytes)}. Split it, and import the parts in turn.`,
    );
  return entries;
}

/** No entry is inflated past the size that the directory states. */
export function unzip(bytes: Uint8Array, names: readonly string[]): Unzipped {
  const wanted = new Set(names);
  return unzipSync(bytes, { filter: ({ name }) => wanted.has(name) });
}
