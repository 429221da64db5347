// A zip of photos is read as a table with a row for each file, which its name or its folder gives to a person.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { strFromU8, strToU8 } from 'fflate';
import { chunksOf } from '@/domain/chunks';
import type { Id } from '@/domain/ids';
import { wholeNumberIn } from './cells/refs';
import type { Column } from './columns';
import type { Directory } from './identity';
import type { Plan, Setting } from './plan';
import { FILE_LIMITS, inMegabytes, placeOf, type Table, tidy, UnreadableFile } from './table';
import { listZip, unzip } from './zip';

/** What macOS and Windows put into every folder. */
const SYSTEM_FILE = /(?:^|\/)(?:__MACOSX\/|\.|(?:Thumbs\.db|desktop\.ini)$)|\/$/i;

/** macOS writes names in UTF-8 without saying so, and they arrive as Latin-1. */
function legible(name: string): string {
  const again = /[^\0-\xff]/.test(name) ? name : strFromU8(strToU8(name, true));
  return tidy(again.includes('\ufffd') ? name : again).replace(/\\/g, '/');
}

const withoutExtension = (path: string): string => path.replace(/\.\w+$/, '');

export function readPhotos(bytes: Uint8Array): Table {
  let entries: ReturnType<typeof listZip>;
  try {
    entries = listZip(bytes, FILE_LIMITS.photoZipBytes).filter(({ name }) => !SYSTEM_FILE.test(name));
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile('It is damaged, or not a zip file.');
  }
  if (entries.length > FILE_LIMITS.photos)
    throw new UnreadableFile(
      `It has more than ${FILE_LIMITS.photos.toLocaleString('en-US')} files. Split it, and import the parts in turn.`,
    );
  const byName = new Intl.Collator('en', { numeric: true }).compare;
  // "Ada" comes before "Ada 2", and the first photo becomes the avatar.
  entries.sort((a, b) => byName(withoutExtension(a.name), withoutExtension(b.name)));
  return {
    header: { line: 0, cells: ['File'] },
    rows: entries.map(({ name }, index) => ({ line: index + 1, cells: [legible(name)] })),
    sheets: [],
    zip: { bytes, entries },
  };
}

/** The bytes of the files on some lines. Undefined for one that is damaged or locked. */
export function photosOn({ zip }: Table, lines: readonly number[]): (Uint8Array | undefined)[] {
  const names = lines.map((line) => zip?.entries[line - 1]?.name ?? '');
  try {
    const files = unzip(zip?.bytes ?? new Uint8Array(), names);
    return names.map((name) => files[name]);
  } catch {
    return lines.length === 1 ? [undefined] : lines.flatMap((line) => photosOn({ zip } as Table, [line]));
  }
}

const COUNTER = /(?:[ _-]+\d\d?| *\(\d\d?\))$/;

/** The folder first: in "Ada Sample/1.jpg", 1 is not somebody's ref. */
function namesIn(path: string): string[] {
  const [stem = '', folder = ''] = withoutExtension(path).split('/').reverse();
  return [folder, stem, stem.replace(COUNTER, '')];
}

export const photoNames = ({ rows }: Table): string[] =>
  rows.flatMap(({ cells: [path = ''] }) => namesIn(path));

function ownersOf(path: string, people: Directory): Id[] {
  const spellings = namesIn(path)
    .map((name) => (people.knowsRef(name) ? name : (wholeNumberIn(name) ?? name)))
    .flatMap((text) => [text, text.replace(/[_.]+/g, ' '), text.replace(/[_.-]+/g, ' ')])
    .filter(Boolean);
  return spellings.map((text) => people.named(text)).find((ids) => ids.length > 0) ?? [];
}

/** By its first bytes. The server stores a WebP as a PNG. */
function extensionOf(bytes: Uint8Array): string | undefined {
  const start = strFromU8(bytes.subarray(0, 12), true);
  if (start.startsWith('\xff\xd8\xff')) return 'jpg';
  return /^\x89PNG|^RIFF.{4}WEBP/s.test(start) ? 'png' : undefined;
}

const UNPACKED_AT_ONCE = 20;

export function planPhotos(table: Table, _: readonly Column[], { people }: Setting): Plan {
  const plan: Plan = { entries: [], merged: [], refused: [], warnings: [] };
  const owned = table.rows.flatMap(({ line, cells: [path = ''] }) => {
    const [profile, another] = ownersOf(path, people);
    const isTooLarge = (table.zip?.entries[line - 1]?.size ?? 0) > FILE_LIMITS.photoBytes;
    if (profile && !another && !isTooLarge) return { line, profile };
    const text = isTooLarge
      ? `A photo has at most ${inMegabytes(FILE_LIMITS.photoBytes)}.`
      : another
        ? 'Several profiles fit its name. Name the file by ref.'
        : 'No profile has its name as a ref, email or name. Import the profiles first.';
    plan.refused.push({ line, text });
    return [];
  });
  const lines = new Map<string, number>();
  for (const some of chunksOf(owned, UNPACKED_AT_ONCE)) {
    const files = photosOn(
      table,
      some.map(({ line }) => line),
    );
    some.forEach(({ line, profile }, index) => {
      const bytes = files[index];
      const extension = bytes && extensionOf(bytes);
      if (!bytes || !extension)
        return plan.refused.push({
          line,
          text: 'It is no JPEG, PNG or WebP image that can be read. Save it as a JPEG, in a zip without a password.',
        });
      // Named after its content, a photo is recognised at the next import.
      const name = `photo_${bytesToHex(sha256(bytes)).slice(0, 16)}.${extension}`;
      const earlier = lines.get(profile + name);
      if (earlier)
        return plan.merged.push({ line, text: `skipped. It is a copy of ${placeOf(table, earlier)}.` });
      lines.set(profile + name, line);
      return plan.entries.push({ line, values: { profile, name } });
    });
  }
  return plan;
}
