import { type Id, newId } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Unmerged } from '@/domain/privacy/unmerged';
import { fold } from '@/domain/text';
import { readPhone } from './cells/phones';

/** What tells people apart, strongest first. */
const KEY_FIELDS = ['ref', 'email', 'phone'] as const;

type KeyField = (typeof KEY_FIELDS)[number];

export type Keys = Partial<Pick<Profile, KeyField>>;

export interface KnownPerson extends Keys {
  id: Id;
  sortName?: string;
  /** The city, be it empty, of someone who has coordinates. */
  locatedIn?: string | null;
}

/** Finds the person whom a row is about, among those stored and those on earlier rows. */
export class Directory {
  private readonly stored = new Set<Id>();
  private readonly current = new Map<Id, Keys>();
  private readonly holders = new Map<string, Id[]>();
  private readonly survivors = new Map<Id, Id>();
  private readonly unmerged = new Map<Id, Partial<Profile>[]>();

  constructor(
    people: Iterable<KnownPerson>,
    private readonly phoneRegion: string,
    unmerged: readonly Unmerged[] = [],
  ) {
    for (const person of people) {
      this.stored.add(person.id);
      this.add(person.id, this.keysOf(person));
      if (person.sortName) this.hold(`name:${person.sortName}`, person.id);
    }
    for (const { survivor, was } of unmerged) {
      if (!this.stored.has(was.id)) this.survivors.set(was.id, survivor);
      this.unmerged.set(survivor, [...this.beforeMerges(survivor), was]);
      // Whoever holds a key today comes first.
      for (const [field, key] of Object.entries({ ...this.keysOf(was), name: fold(was.name ?? '') }))
        if (key && !this.holders.has(`${field}:${key}`)) this.hold(`${field}:${key}`, survivor);
    }
  }

  private hold(key: string, id: Id): void {
    const holders = this.holders.get(key);
    if (holders) holders.push(id);
    else this.holders.set(key, [id]);
  }

  /** The id itself, unless its profile was merged into another. */
  survivorOf(id: Id): Id {
    return this.survivors.get(id) ?? id;
  }

  /** The profiles that were merged into this one, and it itself before each merge. */
  beforeMerges(id: Id): readonly Partial<Profile>[] {
    return this.unmerged.get(id) ?? [];
  }

  /** In the one spelling by which they are compared. A phone that is no number gives no key. */
  keysOf({ ref, email, phone }: Keys): Keys {
    return {
      ref,
      email: email?.toLowerCase(),
      phone: phone && readPhone(phone, this.phoneRegion)?.replace('+', ''),
    };
  }

  isStored(id: Id): boolean {
    return this.stored.has(id);
  }

  add(id: Id, keys: Keys): void {
    const current = this.current.get(id) ?? {};
    for (const field of KEY_FIELDS) {
      if (!keys[field] || keys[field] === current[field]) continue;
      current[field] = keys[field];
      this.hold(`${field}:${keys[field]}`, id);
    }
    this.current.set(id, current);
  }

  /** Two people can share an email or a phone, so a stronger key that differs keeps them apart. */
  find(keys: Keys): { id: Id; by: KeyField } | undefined {
    const stronger: KeyField[] = [];
    for (const by of KEY_FIELDS.filter((field) => keys[field])) {
      // A key that very many hold, such as the agency's own phone, is not worth reading to its end.
      const holders = this.holders.get(`${by}:${keys[by]}`)?.slice(0, MOST_HOLDERS);
      const id = holders?.find((holder) => !stronger.some((other) => this.current.get(holder)?.[other]));
      if (id) return { id, by };
      stronger.push(by);
    }
    return undefined;
  }

  /** Everyone whom a cell of a swipe or a match can mean: by ref, else our own id, email, phone or name. */
  named(text: string): Id[] {
    const byRef = this.holders.get(`ref:${text}`);
    const byId = this.survivorOf(text);
    if (byRef ?? this.stored.has(byId)) return byRef ?? [byId];
    const { email, phone } = this.keysOf({ email: text, phone: text });
    return (
      this.holders.get(`email:${email}`) ??
      this.holders.get(`phone:${phone}`) ??
      this.holders.get(`name:${fold(text).replace(/\s+/g, ' ')}`) ??
      []
    );
  }
}

const MOST_HOLDERS = 20;

export const hasKey = (keys: Keys): boolean => KEY_FIELDS.some((field) => keys[field]);

const SERIAL_DIGITS = 5;

/** New ids that sort in a run, which the server's indexes take much faster than scattered ones. */
export function ascendingIds(): () => Id {
  const stem = newId().slice(SERIAL_DIGITS);
  let serial = 0;
  return () => stem + (serial += 1).toString(36).padStart(SERIAL_DIGITS, '0');
}

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** The same id for the same text: a 64-bit FNV-1a hash, since ids are short. */
export function idFrom(text: string): Id {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index += 1)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * FNV_PRIME);
  return hash.toString(36).padStart(15, '0');
}
