import { RUNNING_STATUSES } from '@/domain/customer';
import type { DESK_FIGURES } from '@/domain/figures/desk';
import { among } from '@/server/sql';
import { CUSTOMERS, MATCHES, type Rows, SUGGESTIONS } from './definition';

const IS_RUNNING = `r.status ${among(RUNNING_STATUSES)}`;

const THIS_MONTH = `date({:today}, 'start of month')`;
const NEXT_MONTH = `date({:today}, 'start of month', '+1 month')`;

const daysThisMonth = (from: string, until: string): string =>
  `max(0, julianday(min(${until}, ${NEXT_MONTH})) - julianday(max(${from}, ${THIS_MONTH})))`;

const DAYS_SERVED = `${daysThisMonth('r.termStart', `iif(r.termEnd = '', ${NEXT_MONTH}, r.termEnd)`)}
  - (SELECT total(${daysThisMonth('startsOn', 'endsOn')}) FROM holds WHERE customer = r.id)`;

const DELIVERED = `(SELECT total(count) FROM ledger WHERE customer = r.id AND kind = 'used' AND date >= ${THIS_MONTH})`;

/** A line without a partner is a balance that was brought along, whose introductions have no known day. */
const FIRST_INTRODUCTIONS = `firstIntroductions AS MATERIALIZED (
  SELECT c.id, c.profile, c.packageName, c.matchmaker, c.package, c.source, used.date,
    julianday(used.date) - julianday((SELECT min(date) FROM ledger WHERE customer = c.id AND kind = 'granted')) AS days
  FROM (SELECT rowid AS line, min(date) FROM ledger INDEXED BY _ledger_used WHERE kind = 'used' GROUP BY customer)
  CROSS JOIN ledger AS used ON used.rowid = line CROSS JOIN customers AS c ON c.id = used.customer
  WHERE used.partner != '')`;

/** A match that has ended remembers the stage that it had come to. */
const STAGE_REACHED = `iif(r.stage = 'ended', r.endedFrom, r.stage)`;

const MET_AGAIN = `${STAGE_REACHED} IN ('second date', 'relationship')`;

/** With statistics from before anyone had met, SQLite would scan all meetings for each pitch. */
const BY_PAIR = 'matches AS m INDEXED BY idx_matches_profileA_profileB';

const OF_PITCH = 'm.profileA = min(r.profile, r.candidate) AND m.profileB = max(r.profile, r.candidate)';

const PITCHES = {
  ...SUGGESTIONS,
  where: `r.pitchedAt != ''`,
  at: 'r.pitchedAt',
  detail: `coalesce((SELECT stage FROM ${BY_PAIR} WHERE ${OF_PITCH}), r.status)`,
} satisfies Rows;

const MATCHED_PITCHES = `matchedPitches AS MATERIALIZED (
  SELECT r.id, r.customer, r.profile, r.candidate, r.pitchedAt, m.stage, m.endedFrom, m.introducedAt, m.metAt
  FROM suggestions AS r CROSS JOIN ${BY_PAIR} ON ${OF_PITCH} WHERE ${PITCHES.where})`;

const pitchesThat = (where: string): Rows => ({
  ...PITCHES,
  with: MATCHED_PITCHES,
  from: 'matchedPitches AS r',
  where,
  detail: 'r.stage',
});

const MEETINGS = { ...MATCHES, where: `r.metAt != ''`, at: 'r.metAt' } satisfies Rows;

/**
 * A couple's first date once they have met, the dates in between, and their latest booking. A booking stays on a
 * match that ends, and was held only if one of the two spoke of it.
 */
const DATES = `
  SELECT id, profileA, profileB, stage, metAt AS dateAt FROM matches WHERE metAt != ''
  UNION ALL SELECT matches.id || '_' || key, profileA, profileB, stage, CAST(value AS TEXT)
  FROM matches, json_each(earlierDates) WHERE json_array_length(earlierDates) > 0
  UNION ALL SELECT id || iif(metAt = '', '', '_later'), profileA, profileB, stage, dateAt FROM matches
  WHERE dateAt != '' AND (metAt = '' OR dateNumber > 1) AND (stage != 'ended' OR verdictA != '' OR verdictB != '')`;

export const DESK_ROWS: Record<keyof typeof DESK_FIGURES, Rows> = {
  runningCustomers: { ...CUSTOMERS, where: IS_RUNNING },
  overdue: { ...CUSTOMERS, where: `r.nextDue != '' AND r.nextDue < {:today}`, on: 'r.nextDue' },
  atRisk: { ...CUSTOMERS, where: `r.riskFrom != '' AND r.riskFrom <= {:today}`, on: 'r.riskFrom' },
  promised: {
    ...CUSTOMERS,
    where: `${IS_RUNNING} AND r.rhythmDays > 0`,
    amount: `min(max(${DAYS_SERVED}, 0) * 1.0 / r.rhythmDays, r.owed + ${DELIVERED})`,
  },
  introductions: { ...MATCHES, where: `r.introducedAt != ''`, at: 'r.introducedAt' },
  daysToFirstIntroduction: {
    ...CUSTOMERS,
    with: FIRST_INTRODUCTIONS,
    from: 'firstIntroductions AS r',
    on: 'r.date',
    amount: 'max(0, r.days)',
  },
  datesBooked: { ...MATCHES, from: `(${DATES}) AS r`, at: 'r.dateAt' },
  meetings: MEETINGS,
  relationships: { ...MATCHES, where: `r.stage = 'relationship'` },
  endings: {
    ...MATCHES,
    where: `r.stage = 'ended'`,
    at: `iif(r.endedAt != '', r.endedAt, max(r.at, r.introducedAt, r.metAt))`,
    detail: 'r.endReason',
    keys: { reason: 'r.endReason' },
  },

  pitches: PITCHES,
  pitchesMatched: pitchesThat('true'),
  pitchesIntroduced: pitchesThat(`r.introducedAt != ''`),
  pitchesMet: pitchesThat(`r.metAt != ''`),
  pitchesMetAgain: pitchesThat(MET_AGAIN),
  pitchesTogether: pitchesThat(`${STAGE_REACHED} = 'relationship'`),
  pitchSuccess: {
    ...PITCHES,
    with: MATCHED_PITCHES,
    amount: `r.id IN (SELECT id FROM matchedPitches WHERE metAt != '')`,
  },
  secondDateRate: { ...MEETINGS, amount: MET_AGAIN },
};
