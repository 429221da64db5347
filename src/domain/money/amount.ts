import { type Currency, decimalsOf, signOf } from './currencies';

/** Whole minor units of the agency's currency: 120050 is €1,200.50, and ¥120,050. */
export type Amount = number;

/** Low enough that thousands of the largest amounts still add up exactly. */
export const LARGEST_AMOUNT: Amount = 999_999_999_999;

export const sumOf = (amounts: readonly Amount[]): Amount => amounts.reduce((sum, one) => sum + one, 0);

/** `-1234.50`, for files. The point is put between the digits, since dividing would round. */
export function decimalText(amount: Amount, currency: Currency): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(amount)).padStart(decimals + 1, '0');
  const whole = digits.slice(0, digits.length - decimals);
  return `${amount < 0 ? '-' : ''}${whole}${decimals > 0 ? '.' : ''}${digits.slice(whole.length)}`;
}

/** `1,234.50`, without the currency. */
export const groupedText = (amount: Amount, currency: Currency): string =>
  decimalText(amount, currency).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

/** `€1,234.50` or `-CHF 80.00`, the same on the server and in every browser. `short` drops decimals that are all 0. */
export function formatAmount(amount: Amount, currency: Currency, { short = false } = {}): string {
  const number = groupedText(Math.abs(Math.round(amount)), currency);
  const sign = signOf(currency) ?? (currency && `${currency}\u00a0`);
  return `${amount < 0 ? '-' : ''}${sign}${short ? number.replace(/\.0+$/, '') : number}`;
}

/** Parts that differ by at most one minor unit and add up to `total`. The larger ones come first. */
export function splitAmount(total: Amount, parts: number): Amount[] {
  const rest = total % parts;
  return Array.from({ length: parts }, (_, index) => (total - rest) / parts + (index < rest ? 1 : 0));
}
