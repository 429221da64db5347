import type { Id } from '@/domain/ids';
import type { Currency } from '@/domain/money/currencies';
import type { Attribution, Payment } from '@/domain/money/records';
import { type Books, settlementOf } from '@/domain/money/settlement';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { execute, selectText } from '@/server/sql';

export const agencyCurrency = (app: App): Currency => selectText(app, 'SELECT currency FROM agency');

export function booksOf(app: App, customer: Id): Books {
  const theirs = 'customer = {:customer} ORDER BY rowid';
  return {
    sales: selectRows(app, 'sales', theirs, { customer }),
    instalments: selectRows(app, 'instalments', theirs, { customer }),
    payments: selectRows(app, 'payments', theirs, { customer }),
  };
}

/** The second condition lets SQLite use the index, which leaves out the lines that correct nothing. */
export const correctionOf = (app: App, line: Id): Payment | undefined =>
  selectRows(app, 'payments', `corrects = {:line} AND corrects != ''`, { line })[0];

export const attributionOf = (from: Attribution): Attribution => ({
  package: from.package,
  packageName: from.packageName,
  matchmaker: from.matchmaker,
  source: from.source,
});

/** Brings `unpaid` up to date on a customer's instalments. */
export function settle(app: App, customer: Id): void {
  const { instalments } = settlementOf(booksOf(app, customer));
  const unpaid = JSON.stringify(Object.fromEntries(instalments.map((one) => [one.id, one.unpaid])));
  execute(
    app,
    `UPDATE instalments SET unpaid = settled.value FROM json_each({:unpaid}) AS settled
     WHERE instalments.id = settled.key AND unpaid != settled.value`,
    { unpaid },
  );
}
