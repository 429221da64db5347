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

const firstLine = (kind: string, field: string): string =>
  `(SELECT ${field} FROM ledger WHERE customer = r.id AND kind = '${kind}' ORDER BY date, rowid LIMIT 1)`;

/** A match that has ended remembers the stage that it had come to. */
const stageReached = (match: string): string =>
  `iif(${match}.stage = 'ended', ${match}.endedFrom, ${match}.stage)`;

const metAgain = (match: string): string => `${stageReached(match)} IN ('second date', 'relationship')`;

const PITCHES = {
  ...SUGGESTIONS,
  from: `suggestions AS r LEFT JOIN matches AS m
    ON m.profileA = min(r.profile, r.candidate) AND m.profileB = max(r.profile, r.candidate)`,
  where: `r.pitchedAt != ''`,
  at: 'r.pitchedAt',
  detail: 'coalesce(m.stage, r.status)',
} satisfies Rows;

const pitchesThat = (reached: string): Rows => ({ ...PITCHES, where: `${PITCHES.where} AND ${reached}` });

const MEETINGS = { ...MATCHES, where: `r.metAt != ''`, at: 'r.metAt' } satisfies Rows;

/** The booking stays on a match that ends. It was held only if they met, or for a later date if one spoke of it. */
const IS_NOT_CALLED_OFF = `(r.stage != 'ended'
  OR r.metAt != '' AND (r.dateNumber <= 1 OR r.verdictA != '' OR r.verdictB != ''))`;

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
    // A line without a partner is a balance that was brought along, whose introductions have no known day.
    where: `${firstLine('used', 'partner')} != ''`,
    on: firstLine('used', 'date'),
    amount: `max(0, julianday(${firstLine('used', 'date')}) - julianday(${firstLine('granted', 'date')}))`,
  },
  datesBooked: { ...MATCHES, where: `r.dateAt != '' AND ${IS_NOT_CALLED_OFF}`, at: 'r.dateAt' },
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
  pitchesMatched: pitchesThat('m.id NOT NULL'),
  pitchesIntroduced: pitchesThat(`m.introducedAt != ''`),
  pitchesMet: pitchesThat(`m.metAt != ''`),
  pitchesMetAgain: pitchesThat(metAgain('m')),
  pitchesTogether: pitchesThat(`${stageReached('m')} = 'relationship'`),
  pitchSuccess: { ...PITCHES, amount: `m.metAt != ''` },
  secondDateRate: { ...MEETINGS, amount: metAgain('r') },
};
