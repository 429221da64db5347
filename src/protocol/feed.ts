// Reading the log backwards: filtered history, and the agency as it stood. All of it is for staff only.
import { STAFF } from '@/domain/account';
import type { LogEvent } from '@/domain/event';
import type { EventFilter } from '@/domain/eventFilter';
import type { Id } from '@/domain/ids';
import type { Person } from '@/domain/person';
import { get } from './endpoint';
import type { Snapshot } from './log';

export const FEED_API = {
  /**
   * Gives a page of the log, newest first. It holds 100 events, or up to 1,000 with `limit`. Put commas
   * between `types`.
   */
  page: get<HistoryRequest, HistoryPage>('history', STAFF),
  /** Counts the events that a filter allows. */
  count: get<CountRequest, HistoryCount>('history/count', STAFF),
  /** Gives the snapshot as it stood at a time, in ms since 1970. */
  replay: get<{ at: number }, Snapshot>('replay', STAFF),
  /** Counts the events in each of 120 equal parts of a stretch of time. */
  timeline: get<Partial<Pick<Timeline, 'from' | 'to'>>, Timeline>('timeline', STAFF),
};

export const HISTORY_LIMITS = { defaultPage: 100, largestPage: 1000, types: 100 } as const;

export interface HistoryRequest extends EventFilter {
  /** The log is read as if it ended at this `seq`. */
  upTo?: number;
  /** The page just older than this `seq`. */
  before?: number;
  /** The page just newer than this `seq`. */
  after?: number;
  /** The page that ends at this time, in ms since 1970. */
  at?: number;
  limit?: number;
  /** Each import is given as its first event alone, and counted in `imports`. */
  fold?: boolean;
}

/** How many events of each type one import logged. */
export type ImportTally = Record<string, number>;

export interface HistoryPage {
  /** Newest first. */
  events: LogEvent[];
  /** Whether the log holds more in the direction that was asked for. */
  hasMore: boolean;
  imports: Record<Id, ImportTally>;
  people: Person[];
}

export interface CountRequest extends EventFilter {
  after?: number;
  /** That of event `after`. */
  tag?: string;
  upTo?: number;
}

export interface HistoryCount {
  count: number;
  /** `after` and `tag` are not on this log. */
  reset: boolean;
}

export const TIMELINE_BARS = 120;

export interface Timeline {
  /** In ms since 1970. `from` is never before the log's first event. */
  from: number;
  to: number;
  /** How many events were logged in each equal part. */
  bars: number[];
}
