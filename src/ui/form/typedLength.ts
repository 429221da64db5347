import { type HeightUnit, readHeight } from '@/domain/imports/cells/heights';
import { readDistanceKm } from '@/domain/imports/cells/preferences';
import type { Length, Units } from '@/domain/units';

/** No adult's height can be read in two of these ways. */
const BARE_NUMBERS: Record<Units, HeightUnit[]> = {
  metric: ['metric'],
  imperial: ['feet.inches', 'inches', 'metric'],
};

/** As it is stored. A unit that is typed along with it wins over the agency's. */
export function readTypedLength(length: Length, typed: string, units: Units): number | undefined {
  const text = typed.trim().toLowerCase();
  if (!text) return 0;
  if (units === 'metric' && /^\d{1,15}$/.test(text)) return Number(text);
  if (length === 'distanceKm') return readDistanceKm(text, units === 'metric' ? 'km' : 'miles');
  return BARE_NUMBERS[units].map((unit) => readHeight(text, unit)).find(Boolean);
}
