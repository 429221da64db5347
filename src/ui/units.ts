import { createContext, use } from 'react';
import type { Units } from '@/domain/units';

export const UnitsContext = createContext<Units>('metric');

/** The agency's. */
export const useUnits = (): Units => use(UnitsContext);
