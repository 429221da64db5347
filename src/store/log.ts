import { createSlice, freeze, original } from '@reduxjs/toolkit';
import type { Agency } from '@/domain/agency';
import { addBuckets, bucketsOf, type Counters, minuteOf, NO_COUNTERS } from '@/domain/counters';
import type { Cursor, LogEvent } from '@/domain/event';
import type { EventsPage, Snapshot } from '@/protocol/log';
import { eventsPulled, snapshotTaken } from './actions';

export const FEED_RING_SIZE = 1000;

/** The agency as of one event: what a snapshot gives and every later event moves on. */
export interface LogView {
  /** Null until the first snapshot. */
  cursor: Cursor | null;
  counters: Counters;
  /** The latest events, newest first, without gaps. */
  feed: LogEvent[];
  agency: Agency | null;
}

const EMPTY_LOG: LogView = { cursor: null, counters: NO_COUNTERS, feed: [], agency: null };

export function viewOf({ head, tag, now, totals, activity, events, agency }: Snapshot): LogView {
  return {
    cursor: { seq: head, tag },
    counters: addBuckets({ ...NO_COUNTERS, totals }, activity, minuteOf(now)),
    feed: events.toReversed(),
    agency,
  };
}

export function advance(view: LogView, page: Pick<EventsPage, 'events' | 'now' | 'agency'>): LogView {
  const last = page.events.at(-1);
  if (!last) return view;
  const buckets = page.events.flatMap((event) => event.counts.flatMap(bucketsOf));
  return {
    cursor: { seq: last.seq, tag: last.tag },
    counters: addBuckets(view.counters, buckets, minuteOf(page.now)),
    feed: [...page.events.toReversed(), ...view.feed].slice(0, FEED_RING_SIZE),
    agency: page.agency ?? view.agency,
  };
}

export const logSlice = createSlice({
  name: 'log',
  initialState: EMPTY_LOG,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(snapshotTaken, (_, { payload }) => viewOf(payload))
      // On the plain state: a draft would wrap each of the ring's events in a proxy, every frame. And frozen
      // here, or Immer would visit them all to do it.
      .addCase(eventsPulled, (view, { payload }) => freeze(advance(original(view) as LogView, payload))),
});
