// A file beside the database, which a restore leaves alone. It holds ids and keyed hashes, and no text.
import type { Id } from '@/domain/ids';
import { SHORTEST_PHONE } from '@/domain/privacy/phoneMentions';
import { type Contacts, type ErasedPeople, ERASURE_LIST } from '@/domain/privacy/requests';
import { phoneTail } from '@/domain/search';
import type { Instant } from '@/domain/time';
import { saveList } from '@/server/backups/lastingLists';
import { type App, pb } from '@/server/pocketbase';
import { exists, readText } from '@/server/system/disk';

export interface Listed {
  /** That of its row in `erasures`. A database without that row is from before the erasure. */
  id: Id;
  profile: Id;
  at: Instant;
  hashes: string[];
  /** Set when it came from another list, whose key made its hashes. */
  key?: string;
}

export interface ErasureList {
  key: string;
  erasures: Listed[];
}

const fileOf = (app: App): string => `${app.dataDir()}/${ERASURE_LIST}`;

export function readList(app: App): ErasureList {
  if (!exists(fileOf(app))) return { key: pb.$security.randomString(40), erasures: [] };
  try {
    return JSON.parse(readText(fileOf(app))) as ErasureList;
  } catch (error) {
    throw new Error(`${fileOf(app)} cannot be read. Take the copy that is beside the backups.`, {
      cause: error,
    });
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
  saveList(app, ERASURE_LIST, list);
}

export function findErased(app: App, people: readonly Contacts[]): ErasedPeople {
  const { key, erasures } = readList(app);
  const times = new Map(erasures.flatMap(({ hashes, at }) => hashes.map((hash) => [hash, at] as const)));
  const keys = [...new Set(erasures.map((one) => one.key ?? key))];
  const found = people.flatMap((person, index) => {
    const [by, hash = ''] =
      keys.flatMap((one) => hashesOf(person, one)).find(([, one]) => times.has(one)) ?? [];
    return by ? [{ index, by, at: times.get(hash) ?? '' }] : [];
  });
  return { any: times.size > 0, found };
}

/** Every erasure of both lists, once. */
export function joinErasures(list: ErasureList, other: ErasureList): ErasureList {
  if (list.erasures.length === 0) return other;
  const known = new Set(list.erasures.map(({ id }) => id));
  const added = other.erasures.filter(({ id }) => !known.has(id)).map((one) => ({ key: other.key, ...one }));
  return { key: list.key, erasures: [...list.erasures, ...added] };
}
