import { type Alert, type AlertCondition, type AlertRule, isBroken } from '@/domain/alert';
import { isOneDay } from '@/domain/cockpit/periods';
import { hasHours } from '@/domain/cockpit/tile';
import { sameValue } from '@/domain/values';
import { DOORBELL } from '@/protocol/log';
import { SERVER } from '@/server/caller';
import { HEAD } from '@/server/log/eventSql';
import type { ServerModule } from '@/server/module';
import type { App, RecordEvent } from '@/server/pocketbase';
import { selectPrepared } from '@/server/prepared';
import { selectRows } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { commit } from '@/server/transaction';
import { takeTurn } from '@/server/turns';
import { createRow, deleteRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { readingsOf } from './readings';

type Scope = (rule: AlertRule) => boolean;

const conditionOf = ({
  kind,
  figure,
  period,
  threshold,
  amount,
  aboutMoney,
}: AlertCondition): AlertCondition => ({
  kind,
  figure,
  period,
  threshold,
  amount,
  aboutMoney,
});

function changesDue(app: App, scope: Scope): { clear: Alert[]; raise: AlertRule[] } {
  const readings = readingsOf(app);
  const alerts = selectRows(app, 'alerts', 'true');
  const due = { clear: [] as Alert[], raise: [] as AlertRule[] };
  for (const rule of selectRows(app, 'alertRules', 'true').filter(scope)) {
    const alert = alerts.find((raised) => raised.rule === rule.id);
    const broken = isBroken(rule, readings);
    if (broken && alert && sameValue(conditionOf(alert), conditionOf(rule))) continue;
    if (alert) due.clear.push(alert);
    if (broken) due.raise.push(rule);
  }
  return due;
}

/** Makes the alerts agree with the rules. */
export function updateAlerts(writer: Writer, scope: Scope): void {
  const { clear, raise } = changesDue(writer.app, scope);
  for (const { id } of clear) deleteRow(writer, 'alerts', id);
  for (const rule of raise) createRow(writer, 'alerts', { rule: rule.id, ...conditionOf(rule) });
}

/** Looks without the write lock first, since there is nearly always nothing to do. */
function check(app: App, scope: Scope): void {
  if (!selectNumber(app, 'EXISTS (SELECT 1 FROM alertRules)')) return;
  const { clear, raise } = changesDue(app, scope);
  const due = [...clear.map(({ rule }) => rule), ...raise.map(({ id }) => id)];
  if (due.length > 0) commit(app, SERVER, (writer) => updateAlerts(writer, ({ id }) => due.includes(id)));
}

/** A day of a counter is cheap to read. Any other figure waits for the job. */
const movesWithWrites: Scope = ({ figure, period }) => hasHours(figure) && isOneDay(period || 'today');

const CHECKED_UP_TO = 'matchdeck.alertsCheckedUpTo';

/**
 * Checks what the log has gained since the last check. Each pull calls it too: a screen pulls after the last
 * write of a rush, and the server has no timer for that moment.
 */
export function checkNewEvents(app: App): void {
  try {
    const head = selectPrepared(app, `SELECT iif(EXISTS (SELECT 1 FROM alertRules), ${HEAD}, 0)`, {});
    if (app.store().get(CHECKED_UP_TO) === head) return;
    app.store().set(CHECKED_UP_TO, head);
    check(app, movesWithWrites);
  } catch (error) {
    // The pull or the write must still succeed. The job checks again.
    app.logger().error('The alerts were not checked', 'error', String(error));
  }
}

/** Writers wait for these checks, so a rush gets only a few a second. */
const CHECKS_A_SECOND = 10;

function afterRing(event: RecordEvent): void {
  event.next();
  if (takeTurn(event.app, 'matchdeck.alertChecks', CHECKS_A_SECOND)) checkNewEvents(event.app);
}

export const alertWatch: ServerModule = {
  jobs: [{ name: 'checkAlerts', schedule: '* * * * *', run: (app) => check(app, () => true) }],
  hooks: [{ on: 'onRecordAfterUpdateSuccess', collections: [DOORBELL.collection], handle: afterRing }],
};
