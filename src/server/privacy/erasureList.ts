// A file beside the database, which a restore leaves alone. It holds ids and keyed hashes, and no text.
import type { Id } from '@/domain/ids';
import { SHORTEST_PHONE } from '@/domain/privacy/mentions';
import { type Contacts, type ErasedPeople, ERASURE_LIST } from '@/domain/privacy/requests';
import { phoneTail } from '@/domain/search';
import type { Instant } from '@/domain/time';
import type { Hook } from '@/server/module';
import { type App, type HookEvent, pb } from '@/server/pocketbase';

export interface Listed {
  /** That of its row in `erasures`. A database without that row is from before the erasure. */
  id: Id;
  profile: Id;
  at: Instant;
  hashes: string[];
}

interface ErasureList {
  key: string;
  erasures: Listed[];
}

const OWNER_ONLY = 0o600;

const fileOf = (app: App): string => `${app.dataDir()}/${ERASURE_LIST}`;

const exists = (app: App): boolean =>
  Array.from(pb.$os.readDir(app.dataDir())).some((entry) => entry.name() === ERASURE_LIST);

export function readList(app: App): ErasureList {
  if (!exists(app)) return { key: pb.$security.randomString(40), erasures: [] };
  try {
    return JSON.parse(pb.toString(pb.$os.readFile(fileOf(app)), 2 ** 30)) as ErasureList;
  } catch (error) {
    throw new Error(`${fileOf(app)} cannot be read. Take it from the latest backup.`, { cause: error });
  }
}

function hashesOf({ ref, email, phone = '' }: Contacts, key: string): [keyof Contacts, string][] {
  const tail = phoneTail(phone);
  const spellings = { email: email?.toLowerCase(), phone: tail.length >= SHORTEST_PHONE && tail, ref };
  return Object.entries(spellings).flatMap(([field, text]): [keyof Contacts, string][] =>
    text ? [[field as keyof Contacts, pb.$security.hs256(`${field}:${text}`, key)]] : [],
  );
}

/** Call it inside a transaction, whose lock keeps two erasures from overwriting each other. */
export function addToList(app: App, added: readonly Omit<Listed, 'hashes'>[], contacts: Contacts[]): void {
  const { key, erasures } = readList(app);
  const hashes = [...new Set(contacts.flatMap((one) => hashesOf(one, key).map(([, hash]) => hash)))];
  const list = { key, erasures: [...erasures, ...added.map((one) => ({ ...one, hashes }))] };
  pb.$os.writeFile(`${fileOf(app)}.new`, JSON.stringify(list), OWNER_ONLY);
  pb.$os.rename(`${fileOf(app)}.new`, fileOf(app));
}

export function findErased(app: App, people: readonly Contacts[]): ErasedPeople {
  const { key, erasures } = readList(app);
  const times = new Map(erasures.flatMap(({ hashes, at }) => hashes.map((hash) => [hash, at] as const)));
  const found = people.flatMap((person, index) => {
    const [by, hash = ''] = hashesOf(person, key).find(([, one]) => times.has(one)) ?? [];
    return by ? [{ index, by, at: times.get(hash) ?? '' }] : [];
  });
  return { any: times.size > 0, found };
}

/** A folder that has no list gets the backup's. */
export const keepListThroughRestore: Hook = {
  on: 'onBackupRestore',
  handle(event: HookEvent & { exclude: string[] }) {
    if (exists(event.app)) event.exclude = [...Array.from(event.exclude), ERASURE_LIST];
    event.next();
  },
};
