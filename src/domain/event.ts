import type { Change } from './collectionDefinition';
import { type AnyRow, COLLECTION_NAMES, type CollectionName, COLLECTIONS } from './collections';
import type { Count } from './counters';
import type { Id } from './ids';
import type { Instant } from './time';

/** A place in one history of the log. A restore reuses `seq` numbers, but never with the same `tag`. */
export interface Cursor {
  seq: number;
  tag: string;
}

export const LOG_START: Cursor = { seq: 0, tag: '' };

/** A display receives only the fields that are not optional here. */
export interface LogEvent extends Cursor {
  /** Past tense, such as `swipe.created`. */
  type: string;
  /** When it was logged. */
  at: Instant;
  counts: Count[];
  /** Shared by all the events of one import; otherwise empty. */
  batch: string;
  record?: Id;
  people?: Id[];
  /** The account that did it; empty when the server did. */
  actor?: Id;
  /** The whole row when created; the new values of the changed fields when updated. */
  data?: Record<string, unknown> | null;
  /** The whole row when deleted; the old values of the changed fields when updated. */
  before?: Record<string, unknown> | null;
}

export interface EventKind {
  collection: CollectionName;
  change: Change;
}

export const CHANGES: readonly Change[] = ['create', 'update', 'delete'];

export function eventType(collection: CollectionName, change: Change): string {
  const { noun, verbs } = COLLECTIONS[collection];
  return `${noun}.${verbs?.[change] ?? `${change}d`}`;
}

const KINDS = new Map<string, EventKind>(
  COLLECTION_NAMES.flatMap((collection) =>
    CHANGES.map((change) => [eventType(collection, change), { collection, change }] as const),
  ),
);

/** Undefined for an event that changes no row, and for a type from a newer server. */
export const kindOf = (event: Pick<LogEvent, 'type'>): EventKind | undefined => KINDS.get(event.type);

/** The row after an event about it. An update of a row that is not known leaves it unknown. */
export function rowAfter(row: AnyRow | undefined, event: LogEvent): AnyRow | undefined {
  const change = kindOf(event)?.change;
  if (change === 'delete') return undefined;
  if (change === 'create' && event.record) return { ...row, ...event.data, id: event.record };
  return row && { ...row, ...event.data };
}

export const eventsOf = (collection: CollectionName, events: readonly LogEvent[]): LogEvent[] =>
  events.filter((event) => event.record !== undefined && kindOf(event)?.collection === collection);
