import { createContext, use } from 'react';

/** How this screen tells the time. */
export interface Calendar {
  timeZone: string;
  /** In dayjs notation. */
  dateFormat: string;
  /** Add this to the device's clock to get the true time. */
  clockOffsetMs: number;
}

export const CalendarContext = createContext<Calendar>({
  timeZone: 'UTC',
  dateFormat: 'MM/DD/YYYY',
  clockOffsetMs: 0,
});

export const useCalendar = (): Calendar => use(CalendarContext);
