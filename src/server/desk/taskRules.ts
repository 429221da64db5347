import { TASK_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { refuseAny } from '@/server/refusals';
import type { WriteRules } from '@/server/writes/writeRules';
import { colleagueProblems, requireCustomer } from './contracts';

export const taskRules: WriteRules<'tasks'> = {
  collection: 'tasks',
  fields: TASK_RULES,
  fixed: ['customer'],
  review({ app, caller, now, row, stored }) {
    refuseAny(missing(row, 'title'));
    if (row.assignee !== stored?.assignee) refuseAny(colleagueProblems(app, 'assignee', row.assignee));
    const customer = row.customer ? requireCustomer(app, row.customer) : undefined;
    const obviousAssignee = customer?.matchmaker || (caller.role === 'admin' ? '' : caller.id);
    return {
      profile: customer?.profile ?? '',
      due: row.due || now.today,
      assignee: row.assignee || (stored ? '' : obviousAssignee),
    };
  },
};
