import { type Currency, decimalsOf } from '@/domain/money/currencies';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { selectNumber } from '@/server/sql';

const HAS_BOOKS = 'EXISTS (SELECT 1 FROM payments) OR EXISTS (SELECT 1 FROM sales WHERE price > 0)';
const HAS_PRICES = 'EXISTS (SELECT 1 FROM packages WHERE price > 0)';

/** Nothing is converted, so another currency would give every stored amount another value. */
export function checkCurrencyChange(app: App, from: Currency, to: Currency): void {
  if (!from || from === to) return;
  if (selectNumber(app, HAS_BOOKS))
    refuseFields({ currency: `Sales or payments are recorded in ${from}, so it cannot be changed.` });
  if ((!to || decimalsOf(from) !== decimalsOf(to)) && selectNumber(app, HAS_PRICES))
    refuseFields({ currency: `The packages have prices in ${from}. Empty those first.` });
}
