// Uses a credit when an introduction reaches the point that the customer's contract names.
import { isRunning } from '@/domain/customer';
import type { Calendar } from '@/domain/desk/stages';
import type { Id } from '@/domain/ids';
import { entryProblems, isChargeable } from '@/domain/ledger';
import { type Match, partnerOf } from '@/domain/match';
import type { CreditRule } from '@/domain/package';
import type { Suggestion, SuggestionStatus } from '@/domain/suggestion';
import { capitalise } from '@/domain/text';
import { type Instant, toEpochMs, toInstant } from '@/domain/time';
import { hasProblems } from '@/domain/validation/rules';
import { agencyDayAt } from '@/server/clock';
import { undoBatchOf } from '@/server/imports/undoBatch';
import type { App } from '@/server/pocketbase';
import { findRow } from '@/server/rows';
import { among, selectColumn, selectNumber, selectText } from '@/server/sql';
import { createRow } from '@/server/writes/save';
import type { Update, Writer } from '@/server/writes/writeRules';
import { customerWithProfile, ledgerOf } from './contracts';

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
  agreed?: CreditRule,
): void {
  const { app } = writer;
  const customer = customerWithProfile(app, profile);
  if (!customer || !isRunning(customer)) return;
  const rule = agreed ?? customer.creditRule;
  const at = reached[rule];
  if (!at) return;
  const use = { kind: 'used', count: 1, date: calendarOf(writer).dayOf(at), partner } as const;
  if (!isChargeable(ledgerOf(app, customer.id), use)) return;
  const reason = capitalise(rule);
  createRow(writer, 'ledger', { ...use, customer: customer.id, reason });
}

/** For a new suggestion. */
export function chargeForSuggestion(writer: Writer, row: Suggestion): void {
  if (PRESENTED.includes(row.status)) charge(writer, row.profile, row.candidate, { 'details sent': row.at });
}

const PRESENTATIONS = `
  SELECT batch FROM _event_people CROSS JOIN events USING (seq)
  WHERE person = {:candidate} AND record = {:id} AND data ->> 'status' ${among(PRESENTED)}`;

/** The batch of each event that made it sent or accepted. */
const presentationsOf = (app: App, { id, candidate }: Suggestion): string[] =>
  selectColumn(app, PRESENTATIONS, { id, candidate });

/** Gives back the credit that a suggestion has used, if it has. */
export function returnCredit(writer: Writer, row: Suggestion, reason: string): void {
  const line = { kind: 'returned', count: 1, date: writer.now.today, partner: row.candidate } as const;
  if (!hasProblems(entryProblems(ledgerOf(writer.app, row.customer), line)))
    createRow(writer, 'ledger', { ...line, customer: row.customer, reason });
}

/** Undoing an import returns the credit that its like alone had used. */
function returnIfUndone(writer: Writer, row: Suggestion, batch: string): void {
  const [first, ...others] = presentationsOf(writer.app, row);
  if (first && others.length === 0 && undoBatchOf(first) === batch)
    returnCredit(writer, row, 'Import undone');
}

const LIKED_AT_AN_EVENING = `EXISTS (SELECT 1 FROM swipes WHERE swiper = {:swiper} AND target = {:target} AND source = 'evening')`;

/** For one step of a suggestion's status. `row` is as the transaction leaves it, after any later steps. */
export function chargeForStep(
  writer: Writer,
  row: Suggestion,
  { before, data, batch }: Update<Suggestion>,
): void {
  const { app, now } = writer;
  const [from = '', to = ''] = [before.status, data.status];
  if (batch && from === 'accepted') return returnIfUndone(writer, row, batch);
  if (!PRESENTED.includes(to) || PRESENTED.includes(from)) return;
  // Taking a no back may only restore what was sent long ago, or be one step of an undo.
  if (from === 'declined' && (!PRESENTED.includes(row.status) || presentationsOf(app, row).length > 1))
    return;
  if (
    to === 'accepted' &&
    selectNumber(app, LIKED_AT_AN_EVENING, { swiper: row.profile, target: row.candidate })
  )
    return;
  // A past match was paid for at the time.
  if (batch && findRow(app, 'imports', batch)?.kind === 'matches') return;
  charge(writer, row.profile, row.candidate, { 'details sent': toInstant(now.epochMs) });
}

/** Of a pair that was proposed for one of them only, the other pays nothing. A status is empty without a suggestion. */
export const isGuest = (own: string, other: string): boolean =>
  CALLED_OFF.includes(own) && !CALLED_OFF.includes(other);

const LEFT_DATE_HELD = `EXISTS (
  SELECT 1 FROM _event_people CROSS JOIN events USING (seq)
  WHERE person = {:profile} AND +type = 'customer.updated' AND +at >= {:since} AND "before" ->> 'creditRule' = 'date held')`;

/** An introduction that was made on "date held" is paid for when they meet, whatever the contract says by then. */
const agreedRule = (app: App, profile: Id, { introducedAt: since }: Match): CreditRule | undefined =>
  since && selectNumber(app, LEFT_DATE_HELD, { profile, since }) ? 'date held' : undefined;

/** Both sides pay, unless one is a guest. */
export function chargeForMatch(writer: Writer, match: Match, stored: Match): void {
  const introducedAt = stored.introducedAt ? '' : match.introducedAt;
  const metAt = stored.metAt ? '' : match.metAt;
  if (match.complimentary || (!introducedAt && !metAt)) return;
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
    if (isGuest(own, other)) continue;
    charge(
      writer,
      profile,
      partnerOf(match, profile),
      {
        // Whoever was sent no details learns them at the introduction. Nobody is charged twice for one partner.
        'details sent': introducedAt,
        'contacts released': introducedAt,
        'date held': metAt,
      },
      agreedRule(writer.app, profile, stored),
    );
  }
}
