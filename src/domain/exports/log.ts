import type { Id } from '@/domain/ids';
import type { Instant } from '@/domain/time';
import { type FieldRules, numberBetween, oneOf } from '@/domain/validation/rules';

const EXPORTED_LISTS = ['profiles', 'customers', 'suggestions', 'swipes', 'matches', 'payments'] as const;
const EXPORT_FORMATS = ['csv', 'xlsx'] as const;

export type ExportedList = (typeof EXPORTED_LISTS)[number];
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The record that someone saved a list as a file. */
export interface Export {
  id: Id;
  created: Instant;
  /** `events` is the live feed, and `report rows` are those behind a figure. */
  list: ExportedList | 'events' | 'report rows';
  format: ExportFormat;
  rows: number;
  by: Id;
}

export const EXPORT_RULES: FieldRules = {
  list: oneOf([...EXPORTED_LISTS, 'events', 'report rows']),
  format: oneOf(EXPORT_FORMATS),
  rows: numberBetween(0, Number.MAX_SAFE_INTEGER),
};
