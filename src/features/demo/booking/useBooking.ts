import { useState } from 'react';
import * as v from 'valibot';
import { BOOKING, type Booking, NO_BOOKING } from './booking';

const KEY = 'sample-booking';
const STORED = v.fallback(v.pipe(v.string(), v.parseJson(), BOOKING), NO_BOOKING);

/** Kept for as long as the tab, so that it outlasts a change of step and a reload. */
export function useBooking(): [Booking, (changes: Partial<Booking>) => void] {
  const [booking, setBooking] = useState<Booking>(() => v.parse(STORED, sessionStorage.getItem(KEY)));
  function change(changes: Partial<Booking>): void {
    // What was confirmed is not what it is now.
    const next = { ...booking, confirmed: false, ...changes };
    sessionStorage.setItem(KEY, JSON.stringify(next));
    setBooking(next);
  }
  return [booking, change];
}
