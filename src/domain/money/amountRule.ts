import * as v from 'valibot';
import { orUnknown, type Rule } from '@/domain/validation/rules';
import { type Amount, LARGEST_AMOUNT } from './amount';

const NOT_WHOLE = 'Must be a whole number of minor units, such as 120050 for 1,200.50.';

/** A multipart form sends numbers as text. Only digits count there: "1.000" may mean a thousand. */
export const signedAmount: Rule<Amount> = orUnknown(
  v.pipe(
    v.unknown(),
    v.transform((sent) => (typeof sent === 'string' && /^-?\d+$/.test(sent) ? Number(sent) : sent)),
    v.number(NOT_WHOLE),
    v.integer(NOT_WHOLE),
    v.check((amount) => Math.abs(amount) <= LARGEST_AMOUNT, `Must be at most ${LARGEST_AMOUNT} minor units.`),
  ),
  0,
);

export const amountRule: Rule<Amount> = v.pipe(signedAmount, v.minValue(0, 'Must not be negative.'));

/** What a form holds: an amount, nothing, or a text that could not be read, with the reason. */
export type TypedAmount = Amount | '' | { typed: string; problem: string };

export const typedAmount: Rule<Amount> = v.lazy((held) =>
  held && typeof held === 'object' ? v.never((held as { problem: string }).problem) : amountRule,
);
