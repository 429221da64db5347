import { type Id, newId } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Unmerged } from '@/domain/privacy/unmerged';
import { fold } from '@/domain/text';
import type { Values } from '@/domain/values';
import { readPhone } from './cells/phones';
import { numberIn } from './cells/refs';
import { agreement, differ, nameWords, type Traits } from './likeness';

/** What people are looked up by, strongest first. */
const KEY_FIELDS = ['ref', 'email', 'phone'] as const;

type KeyField = (typeof KEY_FIELDS)[number];

export interface KnownPerson extends Traits {
  id: Id;
  /** The city, be it empty, of someone who has coordinates. */
  locatedIn?: string | null;
}

/** The person; or a key that fits several alike; or one that only someone else holds. */
export type Finding = { by: KeyField } & ({ id: Id } | { isAmbiguous: true } | { sharedWith: Traits });

/** A key that more hold is a placeholder or an office's, and finds someone only together with their name. */
const MOST_HOLDERS = 20;

const nameKey = (name: string): string => `name:${fold(name).replace(/\s+/g, ' ')}`;

/** Stands for all that tells apart the holders of a placeholder. */
const exactKey = (field: KeyField, traits: Traits): string =>
  `${field}:${traits[field]}:${nameWords(traits.name).join()}`;

/** Finds the person whom a row is about, among those stored and those on earlier rows. */
export class Directory {
  private readonly stored = new Set<Id>();
  private readonly current = new Map<Id, Traits>();
  private readonly holders = new Map<string, Id[]>();
  private readonly survivors = new Map<Id, Id>();
  private readonly unmerged = new Map<Id, Partial<Profile>[]>();

  constructor(
    people: Iterable<KnownPerson>,
    private readonly phoneRegion: string,
    unmerged: readonly Unmerged[] = [],
    private readonly erasedRefs: ReadonlySet<string> = new Set(),
  ) {
    for (const person of people) {
      this.stored.add(person.id);
      this.add(person.id, this.traitsOf(person));
      if (person.name) this.hold(nameKey(person.name), person.id);
    }
    for (const { survivor, was } of unmerged) {
      if (!this.stored.has(was.id)) this.survivors.set(was.id, survivor);
      this.unmerged.set(survivor, [...this.beforeMerges(survivor), was]);
      const traits = this.traitsOf(was);
      const keys = KEY_FIELDS.filter((field) => traits[field]).map((field) => `${field}:${traits[field]}`);
      // Whoever holds a ref or a name today keeps it alone.
      for (const key of was.name ? [...keys, nameKey(was.name)] : keys) {
        const holders = this.holders.get(key);
        if (!holders || (/^(?:email|phone):/.test(key) && !holders.includes(survivor)))
          this.hold(key, survivor);
      }
    }
  }

  /** Gives the number of holders. */
  private hold(key: string, id: Id): number {
    const holders = this.holders.get(key) ?? [];
    this.holders.set(key, holders);
    return holders.push(id);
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
  traitsOf({ ref, email, phone, name, gender, birthDate, birthYear }: Traits): Traits {
    const number = phone && readPhone(phone, this.phoneRegion)?.replace('+', '');
    return { ref, email: email?.toLowerCase(), phone: number, name, gender, birthDate, birthYear };
  }

  isStored(id: Id): boolean {
    return this.stored.has(id);
  }

  /** Whether someone has this ref, or had it when they were erased. */
  knowsRef(ref: string): boolean {
    return this.holders.has(`ref:${ref}`) || this.erasedRefs.has(ref);
  }

  /** Someone whose ref is the same number as this one, which nobody has. */
  withSameNumber(ref: string): Traits | undefined {
    const number = numberIn(ref);
    const [id] =
      (number && (this.holders.get(`ref:${number}`) ?? this.holders.get(`number:${number}`))) || [];
    const held = id ? this.current.get(id) : undefined;
    // After a merge, the holder may have another ref.
    return numberIn(held?.ref ?? '') === number ? held : undefined;
  }

  nameOf(id: Id): string | undefined {
    return this.current.get(id)?.name;
  }

  add(id: Id, traits: Traits): void {
    const earlier = this.current.get(id) ?? {};
    const current: Traits = { ...earlier };
    for (const field of Object.keys(traits) as (keyof Traits)[])
      if (traits[field]) (current as Values)[field] = traits[field];
    this.current.set(id, current);
    for (const field of KEY_FIELDS)
      if (current[field] !== earlier[field] && this.hold(`${field}:${current[field]}`, id) > MOST_HOLDERS)
        this.hold(exactKey(field, current), id);
    const number = current.ref !== earlier.ref && numberIn(current.ref ?? '');
    if (number && number !== current.ref) this.hold(`number:${number}`, id);
  }

  private holdersOf(field: KeyField, traits: Traits): Id[] {
    const holders = (traits[field] && this.holders.get(`${field}:${traits[field]}`)) || [];
    if (holders.length <= MOST_HOLDERS) return holders;
    const namesakes = this.holders.get(exactKey(field, traits)) ?? [];
    return [...holders.slice(0, MOST_HOLDERS), ...namesakes.slice(0, MOST_HOLDERS)];
  }

  /** A ref names one person. An email or a phone does so only when nothing else says that they differ. */
  find(traits: Traits): Finding | undefined {
    const [byRef] = this.holdersOf('ref', traits);
    if (byRef) return { id: byRef, by: 'ref' };
    const holders = (['email', 'phone'] as const).flatMap((by) =>
      this.holdersOf(by, traits).flatMap((id) =>
        [this.current.get(id) ?? {}, ...this.beforeMerges(id).map((was) => this.traitsOf(was))].map(
          (held) => ({ id, by, held }),
        ),
      ),
    );
    const [best, ...others] = holders
      .filter(({ held }) => !differ(traits, held))
      .map((holder) => ({ ...holder, weight: agreement(traits, holder.held) }))
      .sort((a, b) => b.weight - a.weight);
    if (!best) return holders[0] && { by: holders[0].by, sharedWith: holders[0].held };
    const hasRival = others.some(
      ({ id, held, weight }) => id !== best.id && weight === best.weight && differ(held, best.held),
    );
    return hasRival ? { by: best.by, isAmbiguous: true } : { id: best.id, by: best.by };
  }

  /** Everyone whom a cell can mean: by ref, else our own id, email, phone or name. */
  named(text: string): Id[] {
    const byRef = this.holders.get(`ref:${text}`);
    const byId = this.survivorOf(text);
    if (byRef ?? this.stored.has(byId)) return byRef ?? [byId];
    const { email, phone } = this.traitsOf({ email: text, phone: text });
    return (
      this.holders.get(`email:${email}`) ??
      this.holders.get(`phone:${phone}`) ??
      this.holders.get(nameKey(text)) ??
      []
    );
  }
}

export const hasKey = (traits: Traits): boolean => KEY_FIELDS.some((field) => traits[field]);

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
