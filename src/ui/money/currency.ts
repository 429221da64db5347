import { createContext, use } from 'react';
import type { Currency } from '@/domain/money/currencies';

export const CurrencyContext = createContext<Currency>('');

/** The agency's. */
export const useCurrency = (): Currency => use(CurrencyContext);
