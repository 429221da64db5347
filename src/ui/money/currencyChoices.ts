import { CURRENCIES } from '@/domain/money/currencies';

const names = new Intl.DisplayNames('en', { type: 'currency' });

export const CURRENCY_CHOICES = CURRENCIES.map((value) => ({
  value,
  label: `${value} · ${names.of(value)}`,
}));
