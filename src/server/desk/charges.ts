// Uses a credit when an introduction reaches the point that the customer's contract names.
import { isRunning } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { isChargeable } from '@/domain/ledger';
import { type Match, partnerOf } from '@/domain/match';
import type { CreditRule } from '@/domain/package';
import type { Suggestion, SuggestionStatus } from '@/domain/suggestion';
import { capitalise } from '@/domain/text';
import { type Instant, toEpochMs, toInstant } from '@/domain/time';
import type { Calendar } from '@/domain/desk/stages';
import { agencyDayAt } from '@/server/clock';
import { insertRow } from '@/server/rows';
import { selectText } from '@/server/sql';
import type { WriteContext } from '@/server/writes/writeRules';
import { customerWithProfile, ledgerOf, settle } from './contracts';

export type Writer = Pick<WriteContext<unknown>, 'app' | 'caller' | 'now'>;

const PRESENTED: readonly string[] = ['sent', 'accepted'] satisfies SuggestionStatus[];
const CALLED_OFF: readonly string[] = ['', 'declined', 'withdrawn'];

export const calendarOf = ({ app, now }: Writer): Calendar => ({
  now: toInstant(now.epochMs),
  dayOf: (moment) => agencyDayAt(app, toEpochMs(moment)),
});

function charge(
  writer: Writer,
  profile: Id,
  partner: Id,
  reached: Partial<Record<CreditRule, Instant>>,
): void {
  const { app, caller, now } = writer;
  const customer = customerWithProfile(app, profile);
  const at = customer && isRunning(customer) && reached[customer.creditRule];
  if (!at) return;
  const use = { kind: 'used', count: 1, date: calendarOf(writer).dayOf(at), partner } as const;
  if (!isChargeable(ledgerOf(app, customer.id), use)) return;
  const reason = capitalise(customer.creditRule);
  insertRow(app, 'ledger', { ...use, customer: customer.id, profile, reason, enteredBy: caller.id });
  settle(app, customer, now.today);
}

/** Call it after any write of a suggestion's status. */
export function chargeForSuggestion(writer: Writer, row: Suggestion, stored: Suggestion | undefined): void {
  if (!PRESENTED.includes(row.status) || PRESENTED.includes(stored?.status ?? '')) return;
  const at = stored ? toInstant(writer.now.epochMs) : row.at;
  charge(writer, row.profile, row.candidate, { 'details sent': at });
}

/** Both sides pay, unless the pair was proposed for one of them only: the other is then a guest. */
export function chargeForMatch(writer: Writer, match: Match, stored: Match): void {
  const introducedAt = stored.introducedAt ? '' : match.introducedAt;
  const metAt = stored.metAt ? '' : match.metAt;
  if (!introducedAt && !metAt) return;
  const proposalFor = (profile: Id): string =>
    selectText(
      writer.app,
      'SELECT status FROM suggestions WHERE profile = {:profile} AND candidate = {:partner}',
      {
        profile,
        partner: partnerOf(match, profile),
      },
    );
  const [a, b] = [proposalFor(match.profileA), proposalFor(match.profileB)];
  for (const [profile, own, other] of [
    [match.profileA, a, b],
    [match.profileB, b, a],
  ] as const) {
    if (CALLED_OFF.includes(own) && !CALLED_OFF.includes(other)) continue;
    charge(writer, profile, partnerOf(match, profile), {
      // Whoever was sent no details learns them at the introduction. Nobody is charged twice for one partner.
      'details sent': introducedAt,
      'contacts released': introducedAt,
      'date held': metAt,
    });
  }
}
