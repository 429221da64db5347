// What the diary holds. The week on the screen and the calendar feed both ask here.
import { bookedDate } from '@/domain/introductions/dates';
import type { Match } from '@/domain/match';
import { addDays, type CalendarDate } from '@/domain/time';

export const DAYS_IN_WEEK = 7;

/** A week begins on Monday. */
export const weekOf = (day: CalendarDate): CalendarDate =>
  addDays(day, -((new Date(day).getUTCDay() + DAYS_IN_WEEK - 1) % DAYS_IN_WEEK));

/** A date that took place stays when its match ends. One that had not yet is gone. */
export const isInDiary = (match: Match): boolean => match.stage !== 'ended' || !bookedDate(match);
