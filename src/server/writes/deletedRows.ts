import type { CollectionName, Rows } from '@/domain/collections';
import { eventType } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { App } from '@/server/pocketbase';
import { selectJson } from '@/server/sql';

const LAST_VERSION = `
  SELECT "before" FROM _event_people CROSS JOIN events USING (seq)
  WHERE person = {:person} AND +type = {:type} AND record = {:id} ORDER BY seq DESC LIMIT 1`;

/** For undoing a deletion: the row with this id, about this person, as it was when it went. */
export const deletedRow = <Name extends CollectionName>(
  app: App,
  collection: Name,
  id: Id,
  person: Id,
): Rows[Name] | undefined =>
  selectJson(app, LAST_VERSION, { id, person, type: eventType(collection, 'delete') });
