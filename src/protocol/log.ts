import { OWNERS, type Role, STAFF, WATCHERS } from '@/domain/account';
import type { Agency } from '@/domain/agency';
import type { AnyRow, CollectionName } from '@/domain/collections';
import type { Bucket, Totals } from '@/domain/counters';
import type { Cursor, LogEvent } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { Person } from '@/domain/person';
import { get, post } from './endpoint';

export const LOG_API = {
  /** Gives the totals and the end of the log, read at one instant. */
  snapshot: get<void, Snapshot>('snapshot', WATCHERS),
  /** Gives up to 1,000 events after a place in the log, oldest first. */
  events: get<{ after: number; tag?: string; stream?: string }, EventsPage>('events', WATCHERS),
  /** @internal */
  people: post<{ ids: readonly Id[] }, { people: Person[] }>('people', STAFF),
  /** @internal */
  counters: get<void, AllCounters>('counters', OWNERS),
};

/** The one record whose updates say "the log now ends at `head`". */
export const DOORBELL = { collection: 'doorbell', id: 'doorbell0000001' } as const;

/**
 * The topic on which the app's screens hear each new `EventsPage`. A message without a page means "pull". The
 * stream ends with its sign-in, and when no pull has named it as `stream` for a minute.
 */
export const LOG_PAGES = 'logPages';

export const pagesTopic = (role: Role): string => `${LOG_PAGES}/${role}`;

/** A write that carries this header is applied once, however often it is sent. */
export const WRITE_ID_HEADER = 'Idempotency-Key';

/** The key in an update's body that holds the values it means to replace. */
export const EXPECTED_KEY = '_expected';

export interface RuntimeConfig {
  /** Empty for the page's own origin. */
  pocketbaseUrl: string;
}

/** Read at one instant: everything in it is as of event `head`. */
export interface Snapshot {
  head: number;
  tag: string;
  /** The server's clock, in ms since 1970. */
  now: number;
  /** The role that this was read as. */
  role: Role;
  totals: Totals;
  activity: Bucket[];
  agency: Agency;
  /** An empty row of each collection. Null for a display. */
  blanks?: Partial<Record<CollectionName, AnyRow>> | null;
  /** The last few, oldest first. */
  events: LogEvent[];
  people: Person[];
}

export interface EventsPage {
  /** The place in the log that the events follow. */
  after: Cursor;
  /** Oldest first. */
  events: LogEvent[];
  head: number;
  /** The cursor is not on this log: take a snapshot. */
  reset: boolean;
  /** How many are listening, this one included. */
  screens?: number;
  now: number;
  role: Role;
  /** Everyone whom the events mention, as they are now. Empty for a display. */
  people: Person[];
  /** Null unless one of the events changed it. */
  agency?: Agency | null;
}

export interface AllCounters {
  head: number;
  buckets: Bucket[];
}
