import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { fold } from '@/domain/text';
import type { Cell } from './columns';

/** What tells people apart, strongest first. */
export const KEY_FIELDS = ['ref', 'email', 'phone'] as const;

type KeyField = (typeof KEY_FIELDS)[number];

export type Keys = Partial<Pick<Profile, KeyField>>;

export type KnownPerson = Keys & { id: Id };

/** Empty for text that is no number, such as "none", which many people could share. */
export function phoneKey(phone: string): string {
  const digits = phone.replace(/[\s()./-]/g, '').replace(/^00/, '+');
  return /^\+?\d{7,15}$/.test(digits) && !/^(\d)\1+$/.test(digits) ? digits : '';
}

const keyOf = (keys: Keys, field: KeyField): string =>
  field === 'phone' ? phoneKey(keys.phone ?? '') : (keys[field] ?? '');

export const hasKey = (keys: Keys): boolean => KEY_FIELDS.some((field) => keyOf(keys, field));

/** Finds the person whom a row is about, among those stored and those on earlier rows. */
export class Directory {
  private readonly current = new Map<Id, Keys>();
  private readonly holders = new Map<string, Set<Id>>();

  constructor(people: Iterable<KnownPerson>) {
    for (const person of people) this.add(person);
  }

  add(person: KnownPerson): void {
    const keys = { ...this.current.get(person.id) };
    for (const field of KEY_FIELDS.filter((candidate) => keyOf(person, candidate))) {
      keys[field] = keyOf(person, field);
      const entry = `${field}:${keys[field]}`;
      this.holders.set(entry, (this.holders.get(entry) ?? new Set<Id>()).add(person.id));
    }
    this.current.set(person.id, keys);
  }

  /** Two people can share an email or a phone, so a stronger key that differs keeps them apart. */
  find(keys: Keys): Id | undefined {
    const stronger: KeyField[] = [];
    for (const field of KEY_FIELDS.filter((candidate) => keyOf(keys, candidate))) {
      for (const id of this.holders.get(`${field}:${keyOf(keys, field)}`) ?? [])
        if (!stronger.some((other) => this.current.get(id)?.[other])) return id;
      stronger.push(field);
    }
    return undefined;
  }
}

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** The same id for the same cells in any column order: a 64-bit FNV-1a hash, since ids are short. */
export function idFromCells(cells: readonly Cell<string>[]): Id {
  const content = JSON.stringify(cells.map(({ field, title, text }) => [field ?? fold(title), text]).sort());
  let hash = FNV_OFFSET;
  for (const byte of new TextEncoder().encode(content))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * FNV_PRIME);
  return hash.toString(36).padStart(15, '0');
}
