const FRAMES = [0xc0, 0xc1, 0xc2];

/** Tables, application data and comments: all that may come before the frame. */
const isPreamble = (marker: number): boolean =>
  [0xc4, 0xdb, 0xdd, 0xfe].includes(marker) || (marker >= 0xe0 && marker <= 0xef);

/** Read from the header, since a small file can decode to gigabytes. Undefined for anything but a plain JPEG. */
export function jpegSize(bytes: ArrayLike<number>): { width: number; height: number } | undefined {
  const word = (at: number): number => (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);
  if (word(0) !== 0xffd8) return undefined;
  for (let at = 2; bytes[at] === 0xff; at += 2 + word(at + 2)) {
    const marker = bytes[at + 1] ?? 0;
    if (FRAMES.includes(marker)) return { width: word(at + 7), height: word(at + 5) };
    if (!isPreamble(marker)) break;
  }
  return undefined;
}
