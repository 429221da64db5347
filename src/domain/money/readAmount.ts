// Reads an amount as people type it in any country. It works on the digits, so nothing is ever rounded.
import { type Amount, formatAmount, LARGEST_AMOUNT } from './amount';
import { currenciesCalled, type Currency, decimalsOf } from './currencies';

export type AmountReading = { amount: Amount } | { problem: string };

const LONGEST_TEXT = 60;

/** What stands before the number, the number, a dash for "and no cents" as in `1200,-`, and what follows. */
const PARTS = /^(\D*?)\s*([.,]?\d(?:[\d.,' ]*\d)?)(?:[.,:/] ?-{1,2}|[.,])?\s*(\D*)$/;

/** In threes, or as in India: `1,23,456`. */
const GROUPED = /^[1-9]\d{0,2}([.,' ])(?:\d{3}\1)*\d{3}$|^[1-9]\d?([, ])(?:\d{2}\2)+\d{3}$/;

/** Arabic and Persian digits end in the four bits of their value. */
const plain = (text: string): string =>
  text
    .replace(/[’‘`´ʼ]/g, "'")
    .normalize('NFKC')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\u066b/g, '.')
    .replace(/\u066c/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u061c\u200e\u200f]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

function currencyProblem(name: string, currency: Currency): string | undefined {
  const meant = currenciesCalled(name);
  if (name === '' || meant.includes(currency)) return undefined;
  if (meant.length === 0) return `“${name}” is not part of an amount. Type the number in full.`;
  return currency
    ? `“${name}” is another currency. The agency’s amounts are in ${currency}.`
    : 'The agency has not chosen its currency yet.';
}

/** The digits before and after the decimal mark. Undefined when a comma could be that mark, or could group thousands. */
function splitAtDecimals(number: string, decimals: number): [whole: string, fraction: string] | undefined {
  const [, whole = '', mark = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(number) ?? [];
  if (!mark || whole.includes(mark)) return [number, ''];
  if (!GROUPED.test(number)) return [whole, fraction];
  if (decimals < 3) return [number, ''];
  // Amounts are shown with a point, and what is shown must read back the same.
  return mark === '.' ? [whole, fraction] : undefined;
}

export function readAmount(typed: string, currency: Currency): AmountReading {
  const notAnAmount = { problem: `Must be an amount, such as ${formatAmount(120_000, currency)}.` };
  if (typed.length > LONGEST_TEXT) return notAnAmount;
  // The full stop of "Fr.1200" or "Rs.500" is no decimal mark.
  const text = plain(typed).replace(/^([^\d.,]*[a-z])\./i, '$1 ');
  const [, before = '', number = '', after = ''] = PARTS.exec(text) ?? [];
  if (!number) return notAnAmount;
  if (/[-(]/.test(before + after)) return { problem: 'Must not be negative.' };
  const problem = currencyProblem(before.trim(), currency) ?? currencyProblem(after, currency);
  if (problem) return { problem };

  const decimals = decimalsOf(currency);
  const parts = splitAtDecimals(number, decimals);
  if (!parts) {
    const [thousands, fraction] = [number.replace(',', ''), number.replace(',', '.')];
    return { problem: `The comma can be read in two ways in ${currency}. Type ${thousands} or ${fraction}.` };
  }
  const [whole, fraction] = parts;
  if (!/^\d*$/.test(whole) && !GROUPED.test(whole))
    return { problem: `The digits of “${number}” are not grouped in thousands. Check the separators.` };
  if (/[1-9]/.test(fraction.slice(decimals)))
    return { problem: `${currency || 'An amount'} has ${decimals || 'no'} decimals, and this has more.` };
  const amount = Number(whole.replace(/\D/g, '') + fraction.slice(0, decimals).padEnd(decimals, '0'));
  return amount > LARGEST_AMOUNT
    ? { problem: `Must be at most ${formatAmount(LARGEST_AMOUNT, currency)}.` }
    : { amount };
}
