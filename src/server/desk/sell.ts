import { isRunning } from '@/domain/customer';
import { termAfterSale } from '@/domain/desk/standing';
import type { Id } from '@/domain/ids';
import type { Consent } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { contractDate } from '@/domain/validation/deskRules';
import { id, optionalId, trueOrFalse } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Sale } from '@/protocol/desk';
import { readFields, type Unchecked } from '@/server/http';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { colleagueProblems, customerWithProfile } from './contracts';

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
export function sell(writer: Writer, sent: Unchecked<Sale>): { customer: Id } {
  const { app, caller, now } = writer;
  const sale = readFields(SALE_RULES, sent, 'profile', 'package');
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
    ...termAfterSale(known, startsOn, sold.termDays, now.today),
    status: known && isRunning(known) ? known.status : ('active' as const),
    package: sold.id,
    packageName: sold.name,
    rhythmDays: sold.rhythmDays,
    creditRule: sold.creditRule,
    matchmaker: sale.matchmaker || known?.matchmaker || (caller.role === 'matchmaker' ? caller.id : ''),
  };
  if (known) updateRow(writer, 'customers', known.id, terms);
  const customer =
    known?.id ?? createRow(writer, 'customers', { ...terms, id: sale.id ?? '', profile: profile.id });
  createRow(writer, 'ledger', {
    customer,
    kind: 'granted',
    count: sold.introductions,
    date: startsOn < now.today ? startsOn : now.today,
    reason: `${known?.package ? 'Renewal' : 'Package'}: ${sold.name}`,
  });
  if (sale.consent)
    updateRow(writer, 'profiles', profile.id, {
      consent: [...(profile.consent ?? []), ...contractConsent(now.epochMs)],
    });
  return { customer };
}
