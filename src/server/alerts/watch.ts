import { type AlertCondition, type AlertRule, isBroken, isDeskFigure } from '@/domain/alert';
import { minuteOf } from '@/domain/counters';
import type { Id } from '@/domain/ids';
import { SECOND_MS } from '@/domain/time';
import { sameValue } from '@/domain/values';
import { DOORBELL } from '@/protocol/log';
import { SERVER } from '@/server/caller';
import { HEAD } from '@/server/log/eventSql';
import type { ServerModule } from '@/server/module';
import { type App, pb, type RecordEvent } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { commit } from '@/server/transaction';
import { takeTurn } from '@/server/turns';
import { createRow, deleteRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { readingsOf } from './readings';

type Scope = (rule: AlertRule) => boolean;

const conditionOf = ({ kind, figure, threshold }: AlertCondition): AlertCondition => ({
  kind,
  figure,
  threshold,
});

function changesDue(app: App, scope: Scope): { clear: Id[]; raise: AlertRule[] } {
  const readings = readingsOf(app);
  const alerts = selectRows(app, 'alerts', 'true');
  const due = { clear: [] as Id[], raise: [] as AlertRule[] };
  for (const rule of selectRows(app, 'alertRules', 'true').filter(scope)) {
    const alert = alerts.find((raised) => raised.rule === rule.id);
    const broken = isBroken(rule, readings);
    if (broken && alert && sameValue(conditionOf(alert), conditionOf(rule))) continue;
    if (alert) due.clear.push(alert.id);
    if (broken) due.raise.push(rule);
  }
  return due;
}

/** Makes the alerts agree with the rules. */
export function updateAlerts(writer: Writer, scope: Scope): void {
  const { clear, raise } = changesDue(writer.app, scope);
  for (const id of clear) deleteRow(writer, 'alerts', id);
  for (const rule of raise) createRow(writer, 'alerts', { rule: rule.id, ...conditionOf(rule) });
}

/** Looks without the write lock first, since there is nearly always nothing to do. */
function check(app: App, scope: Scope): void {
  if (!selectNumber(app, 'EXISTS (SELECT 1 FROM alertRules)')) return;
  const { clear, raise } = changesDue(app, scope);
  if (clear.length + raise.length > 0) commit(app, SERVER, (writer) => updateAlerts(writer, scope));
}

const movesWithWrites: Scope = ({ figure }) => !isDeskFigure(figure);

/** Writers wait for these checks, so a rush gets only a few a second. The job sees the rest. */
const CHECKS_A_SECOND = 10;

function afterRing(event: RecordEvent): void {
  event.next();
  if (takeTurn(event.app, 'matchdeck.alertChecks', CHECKS_A_SECOND)) check(event.app, movesWithWrites);
}

/** Checks every rule, then follows the log for the rest of the minute: the server has no timer for the end of a rush. */
function keepWatch(app: App): void {
  const minute = minuteOf(Date.now());
  let checkedUpTo = selectNumber(app, HEAD);
  check(app, () => true);
  while (minuteOf(Date.now() + SECOND_MS) === minute) {
    pb.sleep(SECOND_MS);
    const head = selectNumber(app, HEAD);
    if (head !== checkedUpTo) check(app, movesWithWrites);
    checkedUpTo = head;
  }
}

export const alertWatch: ServerModule = {
  jobs: [{ name: 'checkAlerts', schedule: '* * * * *', run: keepWatch }],
  hooks: [{ on: 'onRecordAfterUpdateSuccess', collections: [DOORBELL.collection], handle: afterRing }],
};
