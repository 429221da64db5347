import * as v from 'valibot';
import { contractDate, wholeNumber } from '@/domain/validation/deskRules';
import {
  type FieldRules,
  instant,
  oneOf,
  optionalId,
  orUnknown,
  type Problems,
  type Rule,
  text,
} from '@/domain/validation/rules';
import { isCalendarDate } from '@/domain/time';
import { amountRule, signedAmount, typedAmount } from './amountRule';
import { CURRENCIES } from './currencies';
import { MOST_INSTALMENTS } from './instalments';
import { type Due, PAYMENT_METHODS, type Sale } from './records';

export const CONTRACT_FILE = {
  types: ['application/pdf', 'image/jpeg', 'image/png', 'image/webp', 'image/heic'],
  megabytes: 20,
};

const NOT_A_CURRENCY = 'Must be the ISO 4217 code of a currency, such as EUR.';

export const currencyRule: Rule<string> = orUnknown(
  v.pipe(v.string(NOT_A_CURRENCY), v.trim(), v.toUpperCase(), v.picklist(CURRENCIES, NOT_A_CURRENCY)),
  '',
);

/** A name and an `@` before the host would let a link pass for another site's. */
const WEB_ADDRESS = /^https?:\/\/[^\s/\\?#@<>"]+([/?#][^\s<>"{}]*)?$/i;

const paymentLink: Rule<string> = v.pipe(
  text(2000),
  v.check(
    (link) => link === '' || WEB_ADDRESS.test(link),
    'Must be one web address that starts with https:// or http://.',
  ),
);

const NOT_A_PLAN = `Must be a number of monthly instalments, or a list of at most ${MOST_INSTALMENTS}, each with dueOn and amount.`;

function duesWith(amount: Rule<number>): Rule<Due[]> {
  const due = v.object(
    {
      dueOn: v.pipe(contractDate, v.nonEmpty('Each instalment needs a date.')),
      amount: v.pipe(amount, v.minValue(1, 'Each instalment needs an amount.')),
    },
    NOT_A_PLAN,
  );
  return v.pipe(v.array(v.unknown()), v.maxLength(MOST_INSTALMENTS, NOT_A_PLAN), v.array(due));
}

export const PLAN_RULES: FieldRules = {
  instalments: v.lazy((sent) =>
    Array.isArray(sent) ? duesWith(amountRule) : orUnknown(wholeNumber(1, MOST_INSTALMENTS), 1),
  ),
  firstDueOn: contractDate,
};

export const SALE_RULES: FieldRules = {
  soldOn: contractDate,
  price: amountRule,
  discount: amountRule,
  waived: amountRule,
  paymentLink,
};

/** For forms, where an amount may be a text that could not be read. */
export const TYPED_SALE_RULES: FieldRules = {
  ...SALE_RULES,
  price: typedAmount,
  discount: typedAmount,
  waived: typedAmount,
};
export const TYPED_PLAN_RULES: FieldRules = { instalments: duesWith(typedAmount) };

export const REF_IS_TAKEN = 'Another line has this reference. If this is a new one, change the reference.';

export const PAYMENT_RULES: FieldRules = {
  amount: signedAmount,
  // A date alone is kept as it is, for the server to place in the agency's day.
  at: v.lazy((sent) => (typeof sent === 'string' && isCalendarDate(sent) ? contractDate : instant)),
  sale: optionalId,
  method: orUnknown<string>(oneOf(PAYMENT_METHODS), ''),
  ref: text(200),
  note: text(300),
  corrects: optionalId,
  waived: amountRule,
};

export function priceProblems({
  price,
  discount,
  waived,
}: Pick<Sale, 'price' | 'discount' | 'waived'>): Problems {
  if (discount > price) return { discount: 'Must not be more than the price.' };
  return waived > price - discount ? { waived: 'Must not be more than the price less the discount.' } : {};
}
