import type { Condition } from '@/domain/query';
import { type CalendarDate, yearOf } from '@/domain/time';

/** Finds those whom `ageOf` gives an age within the range, with a birth date or with a year alone. */
export function ageConditions(
  youngest: number | undefined,
  oldest: number | undefined,
  today: CalendarDate,
): Condition[] {
  // Bounded on both sides, the year would lure SQLite into sorting a whole decade of people for each page.
  const conditions: Condition[] = [{ field: 'birthYear', op: '!=', value: 0 }];
  const todayIn = (year: number): CalendarDate => `${year}${today.slice(4)}`;
  if (youngest !== undefined) {
    const year = yearOf(today) - youngest;
    conditions.push(
      { field: 'birthYear', op: '<=', value: year },
      { field: 'birthDate', op: '<=', value: todayIn(year) },
    );
  }
  if (oldest !== undefined) {
    const year = yearOf(today) - oldest;
    conditions.push({
      anyOf: [
        { field: 'birthYear', op: '>=', value: year },
        { field: 'birthDate', op: '>', value: todayIn(year - 1) },
      ],
    });
  }
  return conditions;
}
