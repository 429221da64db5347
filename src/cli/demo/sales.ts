import type PocketBase from 'pocketbase';
import type { Random } from '@/cli/sample/random';
import type { Package } from '@/domain/package';
import { DESK_API, type Order } from '@/protocol/desk';
import { call } from '@/protocol/endpoint';

/** Each with its share of the enquiries. */
export const SOURCES: [string, number][] = [
  ['Referral', 30],
  ['Website', 28],
  ['Instagram', 18],
  ['Press', 12],
  ['Evening', 12],
];

export type OnSale = Pick<Package, 'id' | 'price' | 'termDays'>;

/** Sells one of the packages, now and then with a discount. The dearer ones are mostly paid by the month. */
export async function sell(
  colleague: PocketBase,
  random: Random,
  packages: readonly OnSale[],
  order: Pick<Order, 'profile' | 'startsOn'>,
): Promise<unknown> {
  // A visitor can retire them all.
  if (packages.length === 0) return undefined;
  const { id, price, termDays } = random.weighted(packages.map((one) => [one, 1 / one.termDays] as const));
  return call(colleague, DESK_API.sell, {
    ...order,
    package: id,
    discount: random.chance(0.25) ? Math.round(price / 10) : 0,
    instalments: random.chance(0.4) ? 1 : Math.min(4, Math.ceil(termDays / 80)),
    paymentLink: `https://pay.example.com/${random.id()}`,
  });
}
