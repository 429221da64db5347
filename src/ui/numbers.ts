/** Stands for a value that nobody has given. It is never shown as 0 or "no". */
export const UNKNOWN = '–';

const whole = new Intl.NumberFormat('en-US');
const percent = new Intl.NumberFormat('en-US', { style: 'percent' });
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

export const formatNumber = (value: number): string => whole.format(value);

/** For axes, where there is no room for more: `12.5K`. */
export const formatCompact = (value: number): string => compact.format(value);

export const formatPercent = (share: number): string =>
  share > 0 && share < 0.005 ? '<1%' : percent.format(share);

export const formatCount = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
