import type { Id } from '@/domain/ids';
import { LEAD_RULES } from '@/domain/validation/deskRules';
import { type FieldRules, id, trueOrFalse } from '@/domain/validation/rules';
import type { Loss } from '@/protocol/leads';
import { agencyTimeZone, wallClock } from '@/server/clock';
import { requireCustomer } from '@/server/desk/contracts';
import { readFields, type Unchecked } from '@/server/http';
import { refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { deleteRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

const { lostReason, lostNote } = LEAD_RULES;
const RULES = { customer: id, lostReason, lostNote, keepTasks: trueOrFalse } as FieldRules;

/** An appointment whose time has passed is ticked off, so that it stays in the diary and among the consultations. */
function closeTasks(writer: Writer, profile: Id): void {
  const { app, now } = writer;
  const clock = wallClock(now.epochMs, agencyTimeZone(app));
  for (const task of selectRows(app, 'tasks', 'profile = {:profile} AND NOT done', { profile }))
    if (task.time && `${task.due} ${task.time}` <= clock) updateRow(writer, 'tasks', task.id, { done: true });
    else deleteRow(writer, 'tasks', task.id);
}

export function lose(writer: Writer, sent: Unchecked<Loss>): { customer: Id } {
  const { customer, keepTasks, ...why } = readFields<Loss>(RULES, sent, 'customer', 'lostReason');
  const { profile, leadStage } = requireCustomer(writer.app, customer);
  if (!leadStage || leadStage === 'won') refuseFields({ customer: 'This person is a customer, not a lead.' });
  updateRow(writer, 'customers', customer, { ...why, leadStage: 'lost' });
  if (!keepTasks) closeTasks(writer, profile);
  return { customer };
}
