import { CURRENT_STATUSES } from '@/domain/customer';
import { id, listOfValues } from '@/domain/validation/rules';
import type { Assignment } from '@/protocol/desk';
import { readFields, type Unchecked } from '@/server/http';
import { refuseAny, refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { among } from '@/server/sql';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { colleagueProblems } from './contracts';

const MOST_CUSTOMERS = 1000;

const ASSIGNMENT_RULES = { matchmaker: id, from: id, customers: listOfValues(id, MOST_CUSTOMERS) };

const CHOSEN = `matchmaker != {:matchmaker} AND (id IN (SELECT value FROM json_each({:customers}))
  OR {:from} != '' AND matchmaker = {:from} AND status ${among(CURRENT_STATUSES)})`;

/** Moves customers, with their open tasks, to another matchmaker. A colleague's other open tasks go too. */
export function assign(writer: Writer, sent: Unchecked<Assignment>): { moved: number } {
  const { matchmaker, from = '', customers } = readFields(ASSIGNMENT_RULES, sent, 'matchmaker');
  if (!from === !customers)
    refuseFields({ customers: 'Give either the customers or the colleague to take them from.' });
  refuseAny(colleagueProblems(writer.app, 'matchmaker', matchmaker));
  const chosen = selectRows(writer.app, 'customers', CHOSEN, {
    matchmaker,
    from,
    customers: JSON.stringify(customers ?? []),
  });
  for (const customer of chosen) updateRow(writer, 'customers', customer.id, { matchmaker });
  if (from)
    for (const task of selectRows(writer.app, 'tasks', 'NOT done AND assignee = {:from}', { from }))
      updateRow(writer, 'tasks', task.id, { assignee: matchmaker });
  return { moved: chosen.length };
}
