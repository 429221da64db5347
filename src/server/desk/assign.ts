import { CURRENT_STATUSES } from '@/domain/customer';
import type { Assignment } from '@/domain/desk/requests';
import { id, listOfValues } from '@/domain/validation/rules';
import type { Values } from '@/domain/write';
import { readFields } from '@/server/http';
import { refuseAny, refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { among, execute } from '@/server/sql';
import type { Writer } from './charges';
import { colleagueProblems, handOverTasks } from './contracts';

const MOST_CUSTOMERS = 1000;

const ASSIGNMENT_RULES = { matchmaker: id, from: id, customers: listOfValues(id, MOST_CUSTOMERS) };

const CHOSEN = `matchmaker != {:matchmaker} AND (id IN (SELECT value FROM json_each({:customers}))
  OR {:from} != '' AND matchmaker = {:from} AND status ${among(CURRENT_STATUSES)})`;

/** Moves customers, with their open tasks, to another matchmaker. */
export function assign({ app }: Writer, body: Values): { moved: number } {
  const { matchmaker, from = '', customers } = readFields<Assignment>(ASSIGNMENT_RULES, body, 'matchmaker');
  if (!from === !customers)
    refuseFields({ customers: 'Give either the customers or the colleague to take them from.' });
  refuseAny(colleagueProblems(app, 'matchmaker', matchmaker));
  const parameters = { matchmaker, from, customers: JSON.stringify(customers ?? []) };
  for (const customer of selectRows(app, 'customers', CHOSEN, parameters))
    handOverTasks(app, customer, matchmaker);
  return {
    moved: execute(app, `UPDATE customers SET matchmaker = {:matchmaker} WHERE ${CHOSEN}`, parameters),
  };
}
