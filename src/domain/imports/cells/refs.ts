// A ref is text, but a spreadsheet takes one made of digits for a number, and writes it in its own way.

/** `101` for `101.0`. Three zeros may be a thousand. */
export const wholeNumberIn = (ref: string): string | undefined => /^(\d+)[.,]00?$/.exec(ref)?.[1];

/** Such as `1.5` or `1.10`. */
export const hasFraction = (ref: string): boolean => /^\d+[.,]\d+$/.test(ref) && !wholeNumberIn(ref);

/** Such as `1.23457E+11`, which can stand for many refs. */
export const isRounded = (ref: string): boolean => /^\d(?:[.,]\d+)?E\+\d+$/i.test(ref);

/** One spelling for the refs that a spreadsheet takes for one number: `007` and `7`, `1.10` and `1.1`, `1,001` and `1001`. */
export function numberIn(ref: string): string | undefined {
  if (/^[1-9]\d{0,2}(?:[.,' ]\d{3})+$/.test(ref)) return ref.replace(/\D/g, '');
  const [, whole, fraction = ''] = /^(\d+)(?:[.,](\d{1,15}))?$/.exec(ref) ?? [];
  return whole && `${whole.replace(/^0+\B/, '')}.${fraction}`.replace(/\.?0*$/, '');
}
