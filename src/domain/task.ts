import type { Id } from './ids';
import type { CalendarDate, Instant } from './time';

export interface Task {
  id: Id;
  created: Instant;
  /** Empty, as is `profile`, for a task that is about no customer. */
  customer: Id;
  profile: Id;
  title: string;
  due: CalendarDate;
  assignee: Id;
  done: boolean;
}
