import { RUNNING_STATUSES } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { agencyTimeZone, fromWallClock, nowAt } from '@/server/clock';
import type { App } from '@/server/pocketbase';
import { among, selectJson } from '@/server/sql';

export interface DeskFigures {
  overdue: number;
  atRisk: number;
  matchmakers: {
    id: Id;
    /** Running contracts. */
    customers: number;
    /** Pairs introduced this month that include one of their customers. */
    introductions: number;
    /** What their running contracts promise for the whole month, at each one's rhythm. */
    target: number;
  }[];
}

const daysInMonth = (from: string, until: string): string =>
  `max(0, julianday(min(${until}, month.next)) - julianday(max(${from}, month.first)))`;

const INTRODUCED = `
  SELECT count(*) FROM matches WHERE introducedAt >= {:monthStart} AND EXISTS (
    SELECT 1 FROM customers WHERE profile IN (profileA, profileB) AND +matchmaker = contracts.matchmaker)`;

const FIGURES = `
  WITH month AS (SELECT date({:today}, 'start of month') AS first, date({:today}, 'start of month', '+1 month') AS next),
  contracts AS (
    SELECT matchmaker, owed, rhythmDays, status ${among(RUNNING_STATUSES)} AS running,
      (SELECT total(count) FROM ledger WHERE customer = c.id AND kind = 'used' AND date >= month.first) AS delivered,
      ${daysInMonth('termStart', `iif(termEnd = '', month.next, termEnd)`)}
        - (SELECT total(${daysInMonth('startsOn', 'endsOn')}) FROM holds WHERE customer = c.id) AS days
    FROM customers AS c, month WHERE matchmaker != ''),
  books AS (
    SELECT matchmaker, sum(running) AS customers, (${INTRODUCED}) AS introductions,
      round(total(iif(running AND rhythmDays > 0, min(max(days, 0) * 1.0 / rhythmDays, owed + delivered), 0))) AS target
    FROM contracts GROUP BY matchmaker HAVING customers > 0 OR introductions > 0 ORDER BY introductions DESC)
  SELECT json_object(
    'overdue', (SELECT count(*) FROM customers WHERE nextDue != '' AND nextDue < {:today}),
    'atRisk', (SELECT count(*) FROM customers WHERE riskFrom != '' AND riskFrom <= {:today}),
    'matchmakers', (SELECT json_group_array(json_object(
      'id', matchmaker, 'customers', customers, 'introductions', introductions, 'target', target)) FROM books))`;

/** The desk in numbers, for the agency's current month. */
export function deskFigures(app: App): DeskFigures {
  const { today } = nowAt(app);
  const monthStart = fromWallClock(`${today.slice(0, 7)}-01 00:00:00`, agencyTimeZone(app));
  return selectJson(app, FIGURES, { today, monthStart }) as DeskFigures;
}
