// Keeps each customer's row in step with their ledger and holds. Every change to those ends in `settle`.
import { EDITORS, roleOf } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import { standingOf } from '@/domain/desk/standing';
import type { Hold } from '@/domain/hold';
import type { Id } from '@/domain/ids';
import type { LedgerEntry } from '@/domain/ledger';
import type { CalendarDate } from '@/domain/time';
import type { Problems } from '@/domain/validation/rules';
import { changesBetween } from '@/domain/write';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { findRow, selectRows, updateRow } from '@/server/rows';
import { execute, selectText } from '@/server/sql';

export const ledgerOf = (app: App, customer: Id): LedgerEntry[] =>
  selectRows(app, 'ledger', 'customer = {:customer}', { customer });

export const holdsOf = (app: App, customer: Id): Hold[] =>
  selectRows(app, 'holds', 'customer = {:customer}', { customer });

export const customerWithProfile = (app: App, profile: Id): Customer | undefined =>
  selectRows(app, 'customers', 'profile = {:profile}', { profile })[0];

export const requireCustomer = (app: App, id: Id): Customer =>
  findRow(app, 'customers', id) ?? refuseFields({ customer: 'There is no such customer.' });

/** Applies `changes` and all that follows for the customer's standing, as one event. */
export function settle(
  app: App,
  stored: Customer,
  today: CalendarDate,
  changes: Partial<Customer> = {},
  holds = holdsOf(app, stored.id),
): void {
  const standing = standingOf({ ...stored, ...changes }, ledgerOf(app, stored.id), holds, today);
  const { values } = changesBetween(stored, { ...changes, ...standing });
  if (Object.keys(values).length > 0) updateRow(app, 'customers', stored.id, values);
}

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
