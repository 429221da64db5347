import { RUNNING_STATUSES } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { nowAt } from '@/server/clock';
import type { App } from '@/server/pocketbase';
import { among, selectJson } from '@/server/sql';

export interface DeskFigures {
  overdue: number;
  atRisk: number;
  matchmakers: {
    id: Id;
    /** Running contracts. */
    customers: number;
    /** Credits that their customers used this month. */
    introductions: number;
    /** What their running contracts promise for the whole month, at each one's rhythm. */
    target: number;
  }[];
}

const daysInMonth = (from: string, until: string): string =>
  `max(0, julianday(min(${until}, month.next)) - julianday(max(${from}, month.first)))`;

const FIGURES = `
  WITH month AS (SELECT date({:today}, 'start of month') AS first, date({:today}, 'start of month', '+1 month') AS next),
  contracts AS (
    SELECT matchmaker, owed, rhythmDays, status ${among(RUNNING_STATUSES)} AS running,
      (SELECT total(count) FROM ledger WHERE customer = c.id AND kind = 'used' AND date >= month.first) AS delivered,
      ${daysInMonth('termStart', `iif(termEnd = '', month.next, termEnd)`)}
        - (SELECT total(${daysInMonth('startsOn', 'endsOn')}) FROM holds WHERE customer = c.id) AS days
    FROM customers AS c, month WHERE matchmaker != ''),
  books AS (
    SELECT matchmaker, sum(running) AS customers, total(delivered) AS introductions,
      round(total(iif(running AND rhythmDays > 0, min(max(days, 0) * 1.0 / rhythmDays, owed + delivered), 0))) AS target
    FROM contracts GROUP BY matchmaker HAVING customers > 0 OR introductions > 0 ORDER BY introductions DESC)
  SELECT json_object(
    'overdue', (SELECT count(*) FROM customers WHERE nextDue != '' AND nextDue < {:today}),
    'atRisk', (SELECT count(*) FROM customers WHERE riskFrom != '' AND riskFrom <= {:today}),
    'matchmakers', (SELECT json_group_array(json_object(
      'id', matchmaker, 'customers', customers, 'introductions', introductions, 'target', target)) FROM books))`;

/** The desk in numbers, for the agency's current month. */
export const deskFigures = (app: App): DeskFigures =>
  selectJson(app, FIGURES, { today: nowAt(app).today }) as DeskFigures;
