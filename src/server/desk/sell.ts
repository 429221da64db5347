import { isRunning } from '@/domain/customer';
import { termAfterSale } from '@/domain/desk/standing';
import type { Id } from '@/domain/ids';
import { amountRule } from '@/domain/money/amountRule';
import { PLAN_RULES, SALE_RULES } from '@/domain/money/rules';
import type { Consent } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { contractDate } from '@/domain/validation/deskRules';
import { id, optionalId, orUnknown, trueOrFalse } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Order } from '@/protocol/desk';
import { readFields, type Unchecked } from '@/server/http';
import { recordSale } from '@/server/money/recordSale';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { colleagueProblems, customerWithProfile } from './contracts';

const ORDER_RULES = {
  ...SALE_RULES,
  ...PLAN_RULES,
  // Left empty, it is the package's price, which 0 would not say.
  price: orUnknown<number | undefined>(amountRule, undefined),
  sale: optionalId,
  profile: id,
  package: id,
  startsOn: contractDate,
  matchmaker: optionalId,
  id: optionalId,
  consent: trueOrFalse,
};

const contractConsent = (epochMs: number): Consent[] =>
  (['matchmaking', 'sharing'] as const).map((purpose) => ({
    purpose,
    given: true,
    at: toInstant(epochMs),
    source: 'Contract',
  }));

/** Makes a profile a customer, or renews their contract. Credits that are left carry over. */
export function sell(writer: Writer, sent: Unchecked<Order>): { customer: Id; sale: Id } {
  const { app, caller, now } = writer;
  const order = readFields(ORDER_RULES, sent, 'profile', 'package');
  refuseAny(colleagueProblems(app, 'matchmaker', order.matchmaker ?? ''));
  const profile = findRow(app, 'profiles', order.profile) ?? refuseFields({ profile: UNKNOWN_PERSON });
  if (profile.status === 'suspended') refuseFields({ profile: 'This person is suspended.' });
  const sold = findRow(app, 'packages', order.package);
  if (!sold || sold.retired) refuseFields({ package: 'This package is not on sale.' });

  const known = customerWithProfile(app, profile.id);
  if (!known && order.id && findRow(app, 'customers', order.id))
    refuseFields({ id: 'Belongs to another customer.' });
  const startsOn = order.startsOn || now.today;
  const terms = {
    ...termAfterSale(known, startsOn, sold.termDays, now.today),
    status: known && isRunning(known) ? known.status : ('active' as const),
    package: sold.id,
    packageName: sold.name,
    rhythmDays: sold.rhythmDays,
    creditRule: sold.creditRule,
    matchmaker: order.matchmaker || known?.matchmaker || (caller.role === 'matchmaker' ? caller.id : ''),
  };
  if (known) updateRow(writer, 'customers', known.id, terms);
  const customer =
    known?.id ?? createRow(writer, 'customers', { ...terms, id: order.id ?? '', profile: profile.id });
  createRow(writer, 'ledger', {
    customer,
    kind: 'granted',
    count: sold.introductions,
    date: startsOn < now.today ? startsOn : now.today,
    reason: `${known?.package ? 'Renewal' : 'Package'}: ${sold.name}`,
  });
  if (order.consent)
    updateRow(writer, 'profiles', profile.id, {
      consent: [...(profile.consent ?? []), ...contractConsent(now.epochMs)],
    });
  return { customer, sale: recordSale(writer, order, sold, customer, known) };
}
