// Once, after the upgrade: mends what 0.1.0 left wrong, where the log proves it. Each mend is an ordinary write.
import { type Customer, RUNNING_STATUSES } from '@/domain/customer';
import { stepsBack } from '@/domain/desk/stages';
import { isChargeable } from '@/domain/ledger';
import type { Match } from '@/domain/match';
import { capitalise } from '@/domain/text';
import { changesBetween } from '@/domain/values';
import { SERVER } from '@/server/caller';
import { calendarOf } from '@/server/desk/charges';
import { ledgerOf } from '@/server/desk/contracts';
import { copyVerdicts } from '@/server/desk/feedbackRules';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { among, execute, selectNumber } from '@/server/sql';
import { consentSql, IS_OPEN } from '@/server/suggestions/pool';
import { commit } from '@/server/transaction';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { historyOf } from './history';
import { missedCredits } from './missedCredits';
import { rightTerm } from './wrongTerms';

/** Whether it was a verdict, and not a colleague, that last took the match to its second date. */
const ADVANCED_BY_VERDICT = `
  SELECT coalesce(data ->> 'verdictA', data ->> 'verdictB') IS NOT NULL FROM _event_people CROSS JOIN events USING (seq)
  WHERE person = {:profileA} AND record = {:id} AND data ->> 'stage' = 'second date' AND "before" ->> 'stage' != 'ended'
  ORDER BY seq DESC LIMIT 1`;

function takeSecondDateBack(writer: Writer, match: Match): boolean {
  const { id, profileA } = match;
  const isStuck =
    stepsBack(match).includes('met') && selectNumber(writer.app, ADVANCED_BY_VERDICT, { id, profileA }) > 0;
  if (isStuck) updateRow(writer, 'matches', id, { stage: 'met' });
  return isStuck;
}

function mendContract(writer: Writer, customer: Customer): boolean {
  const { app } = writer;
  const [history, calendar] = [historyOf(app, customer), calendarOf(writer)];
  const { values } = changesBetween(customer, rightTerm(customer, history, calendar));
  let isMended = Object.keys(values).length > 0;
  if (isMended) updateRow(writer, 'customers', customer.id, values);
  for (const { rule, ...use } of missedCredits(customer, history, calendar)) {
    if (!isChargeable(ledgerOf(app, customer.id), use)) continue;
    createRow(writer, 'ledger', {
      ...use,
      customer: customer.id,
      reason: `${capitalise(rule)} (entered later)`,
    });
    isMended = true;
  }
  return isMended;
}

/** Undoing an import could open these again. */
const OPEN_FOR_ONE_WHO_LEFT = `${IS_OPEN} AND EXISTS (
  SELECT 1 FROM profiles WHERE id IN (suggestions.profile, suggestions.candidate)
    AND (profiles.status = 'suspended' OR ${consentSql('profiles', 'matchmaking')} = 0))`;

function mendAll(writer: Writer): void {
  const { app } = writer;
  function each<Row extends { id: string }>(
    what: string,
    rows: Row[],
    mend: (writer: Writer, row: Row) => boolean,
  ): void {
    for (const row of rows) {
      try {
        if (mend(writer, row)) console.log(`Mended the ${what} ${row.id}.`);
      } catch (error) {
        // A row that today's rules refuse must not keep the agency from starting.
        console.log(`Could not mend the ${what} ${row.id}: ${String(error)}`);
      }
    }
  }
  each('verdicts of match', selectRows(app, 'matches', 'id IN (SELECT "match" FROM feedback)'), copyVerdicts);
  each('stage of match', selectRows(app, 'matches', `stage = 'second date'`), takeSecondDateBack);
  each('contract', selectRows(app, 'customers', `status ${among(RUNNING_STATUSES)}`), mendContract);
  each('suggestion', selectRows(app, 'suggestions', OPEN_FOR_ONE_WHO_LEFT), (_, { id }) => {
    updateRow(writer, 'suggestions', id, { status: 'withdrawn' });
    return true;
  });
}

export const mendOldFaults = (app: App): void =>
  commit(app, SERVER, (writer) => {
    if (execute(writer.app, `DELETE FROM _pending_mends WHERE name = 'desk'`) > 0) mendAll(writer);
  });
