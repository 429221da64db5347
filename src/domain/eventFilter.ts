import type { LogEvent } from './event';
import type { Id } from './ids';

/** Which events are wanted. All that is given must hold. */
export interface EventFilter {
  /** A profile that the event concerns. */
  person?: Id;
  record?: Id;
  /** Any of these; an empty list allows every type. */
  types?: readonly string[];
  actor?: Id;
  /** One import. */
  batch?: Id;
}

export const EVENT_TYPE_PATTERN = /^[a-zA-Z_]{1,40}\.[a-zA-Z_]{1,40}$/;

export const matches = ({ person, record, types, actor, batch }: EventFilter, event: LogEvent): boolean =>
  (!types?.length || types.includes(event.type)) &&
  (!person || (event.people?.includes(person) ?? false)) &&
  (!record || event.record === record) &&
  (!actor || event.actor === actor) &&
  (!batch || event.batch === batch);

/** What an import did to one person or record is shown event by event, as is the inside of one import. */
export const foldsImports = ({ person, record, batch }: EventFilter): boolean => !person && !record && !batch;
