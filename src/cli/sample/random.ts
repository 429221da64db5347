import type { Id } from '@/domain/ids';

/** Seeded chance (Mulberry32): the same seed gives the same sample agency. */
export class Random {
  private state = 0;

  constructor(seed: string) {
    for (const letter of seed) this.state = Math.imul(this.state, 31) + letter.charCodeAt(0);
  }

  /** From 0 up to, but never, 1. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  normal(mean: number, deviation: number): number {
    const radius = Math.sqrt(-2 * Math.log(1 - this.next()));
    return mean + deviation * radius * Math.cos(2 * Math.PI * this.next());
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)] as Item;
  }

  /** Up to `count` different items. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    const rest = [...items];
    return Array.from({ length: count }, () => rest.splice(this.integer(0, rest.length - 1), 1)).flat();
  }

  weighted<const Item>(options: readonly (readonly [Item, number])[]): Item {
    let rest = this.next() * options.reduce((sum, [, weight]) => sum + weight, 0);
    return (options.find(([, weight]) => (rest -= weight) < 0) ?? this.pick(options))[0];
  }

  id(): Id {
    return Array.from({ length: 15 }, () => this.integer(0, 35).toString(36)).join('');
  }
}
