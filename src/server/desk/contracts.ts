import { EDITORS, roleOf } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import type { Hold } from '@/domain/hold';
import type { Id } from '@/domain/ids';
import type { LedgerEntry } from '@/domain/ledger';
import type { Problems } from '@/domain/validation/rules';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { findRow, selectRows } from '@/server/rows';
import { execute, selectText } from '@/server/sql';

export const ledgerOf = (app: App, customer: Id): LedgerEntry[] =>
  selectRows(app, 'ledger', 'customer = {:customer}', { customer });

export const holdsOf = (app: App, customer: Id): Hold[] =>
  selectRows(app, 'holds', 'customer = {:customer}', { customer });

export const customerWithProfile = (app: App, profile: Id): Customer | undefined =>
  selectRows(app, 'customers', 'profile = {:profile}', { profile })[0];

export const requireCustomer = (app: App, id: Id): Customer =>
  findRow(app, 'customers', id) ?? refuseFields({ customer: 'There is no such customer.' });

/** Customers and tasks go only to someone who can work on them, or to nobody. */
export function colleagueProblems(app: App, field: string, id: Id): Problems {
  if (!id) return {};
  const role = selectText(app, 'SELECT role FROM users WHERE id = {:id} AND NOT disabled', { id });
  return EDITORS.includes(roleOf('users', role))
    ? {}
    : { [field]: 'Must be an owner or a matchmaker who can sign in.' };
}

/** A customer's open tasks follow them, unless they had been given to a third person. */
export function handOverTasks(app: App, { id, matchmaker }: Customer, successor: Id): void {
  execute(
    app,
    'UPDATE tasks SET assignee = {:successor} WHERE customer = {:id} AND NOT done AND assignee = {:matchmaker}',
    {
      id,
      matchmaker,
      successor,
    },
  );
}
