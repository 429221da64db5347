import type { Id } from './ids';
import type { CalendarDate, Instant } from './time';

export const LONGEST_TASK = 300;

export interface Task {
  id: Id;
  created: Instant;
  /** The person's contract, if they had one when the task was made. */
  customer: Id;
  /** Empty for a task that is about nobody. */
  profile: Id;
  title: string;
  due: CalendarDate;
  /** `HH:MM` in the agency's time zone, which makes the task an appointment. Empty for any time that day. */
  time: string;
  assignee: Id;
  done: boolean;
}
