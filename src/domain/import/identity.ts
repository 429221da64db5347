import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { readPhone } from './cells/phones';

/** What tells people apart, strongest first. */
const KEY_FIELDS = ['ref', 'email', 'phone'] as const;

type KeyField = (typeof KEY_FIELDS)[number];

export type Keys = Partial<Pick<Profile, KeyField>>;

export type KnownPerson = Keys & { id: Id };

/** Finds the person whom a row is about, among those stored and those on earlier rows. */
export class Directory {
  private readonly stored = new Set<Id>();
  private readonly current = new Map<Id, Keys>();
  private readonly holders = new Map<string, Id[]>();

  constructor(
    people: Iterable<KnownPerson>,
    private readonly phoneRegion: string,
  ) {
    for (const person of people) {
      this.stored.add(person.id);
      this.add(person.id, this.keysOf(person));
    }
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
      const holders = this.holders.get(`${field}:${keys[field]}`);
      if (holders) holders.push(id);
      else this.holders.set(`${field}:${keys[field]}`, [id]);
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

  /** Everyone whom a cell of a swipe or a match can mean: by ref, else our own id, email or phone. */
  named(text: string): Id[] {
    const byRef = this.holders.get(`ref:${text}`);
    if (byRef ?? this.stored.has(text)) return byRef ?? [text];
    const { email, phone } = this.keysOf({ email: text, phone: text });
    return this.holders.get(`email:${email}`) ?? this.holders.get(`phone:${phone}`) ?? [];
  }
}

const MOST_HOLDERS = 20;

export const hasKey = (keys: Keys): boolean => KEY_FIELDS.some((field) => keys[field]);

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** The same id for the same text: a 64-bit FNV-1a hash, since ids are short. */
export function idFrom(text: string): Id {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index += 1)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * FNV_PRIME);
  return hash.toString(36).padStart(15, '0');
}
