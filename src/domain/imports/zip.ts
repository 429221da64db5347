import { type Unzipped, unzipSync } from 'fflate';
import { FILE_LIMITS, inMegabytes, UnreadableFile } from './table';

/** The names in an archive's directory. Nothing is unpacked, so the refusal of a swollen one is quick. */
export function listZip(bytes: Uint8Array): string[] {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      size += originalSize;
      return false;
    },
  });
  if (size > FILE_LIMITS.unpackedBytes)
    throw new UnreadableFile(
      `It unpacks to ${inMegabytes(size)}, and the limit is ${inMegabytes(FILE_LIMITS.unpackedBytes)}. Split it, and import the parts in turn.`,
    );
  return names;
}

/** No entry is inflated past the size that the directory states. */
export function unzip(bytes: Uint8Array, names: readonly string[]): Unzipped {
  const wanted = new Set(names);
  return unzipSync(bytes, { filter: ({ name }) => wanted.has(name) });
}
