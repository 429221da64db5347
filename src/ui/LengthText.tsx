import type { ReactNode } from 'react';
import { type Length, lengthText } from '@/domain/units';
import { useUnits } from './units';

/** A stored length in the agency's units. */
export function LengthText({ length, amount }: { length: Length; amount: number }): ReactNode {
  return lengthText(length, amount, useUnits());
}
