// 0.1.0 used no credit when a like accepted an unsent suggestion, or when a renewal left "date held" before a date.
import { type Customer, isRunning, owed } from '@/domain/customer';
import type { Calendar } from '@/domain/desk/stages';
import type { Id } from '@/domain/ids';
import { balanceOf, isChargeable, type LedgerEntry, type Movement } from '@/domain/ledger';
import { partnerOf } from '@/domain/match';
import type { CreditRule } from '@/domain/package';
import type { Instant } from '@/domain/time';
import { isGuest } from '@/server/desk/charges';
import { isAbout, type Step } from './history';

export interface MissedCredit extends Movement {
  rule: CreditRule;
}

/** Staff who noticed a missed credit may have taken it with such a line. */
const mayBeCorrection = ({ kind, count, partner }: LedgerEntry): boolean =>
  count < 0 || (kind === 'used' && !partner);

/** The credits that today's rules would have used at the time, and that nothing since puts in doubt. */
export function missedCredits(
  { id, profile }: Customer,
  history: readonly Step<unknown>[],
  { dayOf }: Calendar,
): MissedCredit[] {
  const ledger: Movement[] = [];
  let missed: MissedCredit[] = [];
  /** By the two ids, the customer's side first. */
  const proposals = new Map<string, string>();
  const onDateHeld = new Set<Id>();
  const forget = (partner: Id): void => void (missed = missed.filter((use) => use.partner !== partner));
  function note(rule: CreditRule, partner: Id, at: Instant): void {
    const use = { kind: 'used', count: 1, date: dayOf(at), partner, rule } as const;
    if (isChargeable([...ledger, ...missed], use)) missed.push(use);
  }

  for (const step of history) {
    const { event, contract } = step;
    const rule = contract && isRunning(contract) && !event.batch ? contract.creditRule : undefined;
    if (isAbout(step, 'merges')) return [];
    if (isAbout(step, 'ledger') && step.row?.customer === id) {
      // A line changes or goes only in a merge, an erasure or an undone import.
      if (step.was || mayBeCorrection(step.row)) missed = [];
      if (!step.was) ledger.push(step.row);
      forget(step.row.partner);
      // Had the credit been used in time, this later introduction would have been free.
      while (missed.length > 0 && owed(balanceOf([...ledger, ...missed])) < 0) missed.pop();
    } else if (isAbout(step, 'suggestions')) {
      const { was, row } = step;
      if (was) proposals.delete(was.profile + was.candidate);
      if (row) proposals.set(row.profile + row.candidate, row.status);
      if (was?.customer !== id) continue;
      if (row?.status !== 'accepted' || row.candidate !== was.candidate) forget(was.candidate);
      else if (rule === 'details sent' && ['proposed', 'shortlisted'].includes(was.status))
        note(rule, row.candidate, event.at);
    } else if (isAbout(step, 'matches') && step.was) {
      const { was, row } = step;
      const partner = partnerOf(was, profile);
      if (!row || partnerOf(row, profile) !== partner) forget(partner);
      else if (!was.introducedAt && row.introducedAt && rule === 'date held') onDateHeld.add(row.id);
      else if (!was.metAt && row.metAt && rule && rule !== 'date held' && onDateHeld.has(row.id)) {
        const [own = '', other = ''] = [proposals.get(profile + partner), proposals.get(partner + profile)];
        if (!isGuest(own, other)) note('date held', partner, row.metAt);
      }
    }
  }
  return missed;
}
