import { isRunning } from '@/domain/customer';
import type { Sale } from '@/domain/desk/requests';
import { termAfterSale } from '@/domain/desk/standing';
import type { Id } from '@/domain/ids';
import type { Consent } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { contractDate } from '@/domain/validation/deskRules';
import { id, optionalId, trueOrFalse } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Values } from '@/domain/write';
import { readFields } from '@/server/http';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow, insertRow, updateRow } from '@/server/rows';
import type { Writer } from './charges';
import { colleagueProblems, customerWithProfile, handOverTasks, requireCustomer, settle } from './contracts';

const SALE_RULES = {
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
export function sell({ app, caller, now }: Writer, body: Values): { customer: Id } {
  const sale = readFields<Sale>(SALE_RULES, body, 'profile', 'package');
  refuseAny(colleagueProblems(app, 'matchmaker', sale.matchmaker ?? ''));
  const profile = findRow(app, 'profiles', sale.profile) ?? refuseFields({ profile: UNKNOWN_PERSON });
  if (profile.status === 'suspended') refuseFields({ profile: 'This person is suspended.' });
  const sold = findRow(app, 'packages', sale.package);
  if (!sold || sold.retired) refuseFields({ package: 'This package is not on sale.' });

  const known = customerWithProfile(app, profile.id);
  if (!known && sale.id && findRow(app, 'customers', sale.id))
    refuseFields({ id: 'Belongs to another customer.' });
  const startsOn = sale.startsOn || now.today;
  const terms = {
    ...termAfterSale(known, startsOn, sold.termDays),
    status: known && isRunning(known) ? known.status : ('active' as const),
    package: sold.id,
    packageName: sold.name,
    rhythmDays: sold.rhythmDays,
    creditRule: sold.creditRule,
    matchmaker: sale.matchmaker || known?.matchmaker || (caller.role === 'matchmaker' ? caller.id : ''),
  };
  const customer =
    known?.id ?? insertRow(app, 'customers', { ...terms, id: sale.id ?? '', profile: profile.id });
  insertRow(app, 'ledger', {
    customer,
    profile: profile.id,
    kind: 'granted',
    count: sold.introductions,
    date: startsOn < now.today ? startsOn : now.today,
    reason: `${known?.package ? 'Renewal' : 'Package'}: ${sold.name}`,
    enteredBy: caller.id,
  });
  settle(app, known ?? requireCustomer(app, customer), now.today, terms);
  if (known) handOverTasks(app, known, terms.matchmaker);
  if (sale.consent)
    updateRow(app, 'profiles', profile.id, {
      consent: [...(profile.consent ?? []), ...contractConsent(now.epochMs)],
    });
  return { customer };
}
