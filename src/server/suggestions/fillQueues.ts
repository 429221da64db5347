import type { Id } from '@/domain/ids';
import { ROLE_NAMES } from '@/domain/suggestions/assessment';
import { QUEUE_LENGTH, type QueuesFilled } from '@/protocol/suggestions';
import type { Caller } from '@/server/caller';
import { nowAt } from '@/server/clock';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { commit } from '@/server/transaction';
import { createRow } from '@/server/writes/save';
import { IS_OPEN } from './pool';
import { assessPair, isSuggested } from './proposing';
import { rank } from './rank';

const CUSTOMERS_A_REQUEST = 10;

const queueOf = (customer: string): string =>
  `(SELECT count(*) FROM suggestions WHERE customer = ${customer} AND +${IS_OPEN})`;

const WAITING = `id > {:after} AND nextDue != '' AND nextDue <= {:today} AND ${queueOf('customers.id')} < ${QUEUE_LENGTH}`;

/**
 * Tops up the queues of the next few customers who are due, one after another, so that each ranking sees the
 * proposals made before it. Doing it again adds nothing.
 */
export function fillQueues(app: App, caller: Caller, after: Id): QueuesFilled {
  const { today } = nowAt(app);
  const waiting = selectNumber(app, `SELECT count(*) FROM customers WHERE ${WAITING}`, { after, today });
  const due = selectRows(app, 'customers', `${WAITING} ORDER BY id LIMIT ${CUSTOMERS_A_REQUEST}`, {
    after,
    today,
  });
  let suggestions = 0;
  const unserved: QueuesFilled['unserved'] = [];
  for (const { id: customer, profile } of due) {
    // Ranking is too slow to hold the write lock for, so each pair is assessed again under it.
    const best = rank(app, profile, today, QUEUE_LENGTH)?.items ?? [];
    if (best.length === 0) unserved.push({ id: customer, profile });
    commit(app, caller, (writer) => {
      const { app: transaction } = writer;
      for (const { id: candidate } of best) {
        if (selectNumber(transaction, queueOf('{:customer}'), { customer }) >= QUEUE_LENGTH) return;
        const assessment = assessPair(transaction, profile, candidate, today, ROLE_NAMES)?.assessment;
        if (!assessment?.eligible || isSuggested(transaction, customer, candidate)) continue;
        createRow(writer, 'suggestions', { customer, candidate });
        suggestions += 1;
      }
    });
  }
  const next = waiting > due.length ? (due[due.length - 1]?.id ?? '') : '';
  return { waiting, customers: due.length, suggestions, unserved, next };
}
