import type { Id } from '@/domain/ids';
import { LEAD_RULES } from '@/domain/validation/deskRules';
import { type FieldRules, id, trueOrFalse } from '@/domain/validation/rules';
import type { Loss } from '@/protocol/leads';
import { requireCustomer } from '@/server/desk/contracts';
import { readFields, type Unchecked } from '@/server/http';
import { refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { deleteRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

const { lostReason, lostNote } = LEAD_RULES;
const RULES = { customer: id, lostReason, lostNote, keepTasks: trueOrFalse } as FieldRules;

export function lose(writer: Writer, sent: Unchecked<Loss>): { customer: Id } {
  const { customer, keepTasks, ...why } = readFields<Loss>(RULES, sent, 'customer', 'lostReason');
  const { profile, leadStage } = requireCustomer(writer.app, customer);
  if (!leadStage || leadStage === 'won') refuseFields({ customer: 'This person is a customer, not a lead.' });
  updateRow(writer, 'customers', customer, { ...why, leadStage: 'lost' });
  if (!keepTasks)
    for (const task of selectRows(writer.app, 'tasks', 'profile = {:profile} AND NOT done', { profile }))
      deleteRow(writer, 'tasks', task.id);
  return { customer };
}
