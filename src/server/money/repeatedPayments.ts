// A payment that is sent again must not be stored twice, and a new one must not pass for a repeat.
import { MONEY_READERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Payment } from '@/domain/money/records';
import { PAYMENT_RULES, REF_IS_TAKEN } from '@/domain/money/rules';
import { checkFields } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { hasRole } from '@/server/caller';
import type { App } from '@/server/pocketbase';
import { followMerges } from '@/server/privacy/successors';
import { refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import type { Writer } from '@/server/writes/writeRules';
import { correctionOf } from './books';

const STORED = `id = {:id} OR ref = {:ref} AND ref != ''`;

/** Deleting a contract empties the `ref` of its payments, but the person's history still has it. */
const LOGGED = `id IN (SELECT record FROM _event_people CROSS JOIN events USING (seq)
  WHERE person = {:profile} AND +type = 'payment.created' AND data ->> 'ref' = {:ref})`;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function earlierLine(app: App, asked: Values): Payment | undefined {
  const [id, ref, profile] = [textOf(asked.id), textOf(asked.ref), textOf(asked.profile)];
  const [stored] = selectRows(app, 'payments', STORED, { id, ref });
  return stored ?? (ref && profile ? selectRows(app, 'payments', LOGGED, { ref, profile })[0] : undefined);
}

function isSame(earlier: Payment, asked: Values): boolean {
  const given = (['amount', 'customer', 'profile', 'corrects'] as const).filter((field) => asked[field]);
  // A line that has lost its person can be told from another only by its amount.
  const comparable = given.filter((field) => earlier.customer || field === 'amount');
  return given.length > 0 && comparable.every((field) => earlier[field] === asked[field]);
}

export function repeatOf({ app, caller }: Writer, sent: Values): Id | undefined {
  const { values, problems } = checkFields(PAYMENT_RULES, sent);
  if (problems.amount) return undefined;
  const asked: Values = { ...sent, ...values, ...followMerges(app, sent) };
  const earlier = earlierLine(app, asked);
  if (!earlier) return undefined;
  if (earlier.id === asked.id)
    return isSame(earlier, asked) ? earlier.id : refuseFields({ id: 'Belongs to another payment.' });
  // Staff may type one reference for each of several equal instalments. The form gives each its own id.
  const isTypedAnew = Boolean(asked.id) && hasRole(caller, MONEY_READERS);
  const isReplacement = correctionOf(app, earlier.id)?.enteredBy === caller.id;
  if (isTypedAnew || isReplacement || !isSame(earlier, asked)) refuseFields({ ref: REF_IS_TAKEN });
  return earlier.id;
}
