import { TASK_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { unknownPeople } from '@/server/profiles/unknownPeople';
import { refuseAny } from '@/server/refusals';
import type { WriteRules } from '@/server/writes/writeRules';
import { colleagueProblems, customerWithProfile, requireCustomer } from './contracts';

export const taskRules: WriteRules<'tasks'> = {
  collection: 'tasks',
  fields: TASK_RULES,
  fixed: ['customer', 'profile'],
  review({ app, caller, now, row, stored }) {
    refuseAny(missing(row, 'title'));
    if (row.assignee !== stored?.assignee) refuseAny(colleagueProblems(app, 'assignee', row.assignee));
    if (row.profile && !row.customer) refuseAny(unknownPeople(app, { profile: row.profile }));
    const customer = row.customer
      ? requireCustomer(app, row.customer)
      : customerWithProfile(app, row.profile);
    const obviousAssignee = customer?.matchmaker || (caller.role === 'admin' ? '' : caller.id);
    return {
      customer: stored ? row.customer : (customer?.id ?? ''),
      profile: customer?.profile ?? row.profile,
      due: row.due || now.today,
      assignee: row.assignee || (stored ? '' : obviousAssignee),
    };
  },
};
