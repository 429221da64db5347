// What stands on a row that an undo would take back. It is read from the schema, so no collection is overlooked.
import { type AnyRow, type CollectionName, definitionOf, peopleIn } from '@/domain/collections';
import { eventType } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { CollectionSchema } from '@/domain/schema';
import { AMONG_IDS } from '@/server/bulk';
import { type App, pb } from '@/server/pocketbase';
import { execute, selectColumn } from '@/server/sql';

interface Reference {
  name: CollectionName;
  field: string;
  /** Whether the rows that the import made there go with the row that they refer to. */
  isPart: boolean;
}

function referencesTo(app: App, collection: CollectionName): Reference[] {
  const { id } = app.findCachedCollectionByNameOrId(collection);
  const schema = JSON.parse(pb.toString(app.findAllCollections())) as CollectionSchema[];
  return schema
    .filter(({ name, type }) => type !== 'view' && name !== collection)
    .flatMap(({ name, fields = [] }) => {
      const definition = definitionOf(name);
      const relations = fields.filter((field) => field.collectionId === id).map((field) => field.name);
      const people: readonly string[] = (collection === 'profiles' && definition?.people) || [];
      const isPart = definition?.undoneWith === collection;
      return [...new Set([...relations, ...people])].map((field) => ({ name, field, isPart }) as Reference);
    });
}

/** The events of one batch about the people in `{:people}`. */
export const BATCH_EVENTS = `_event_people JOIN events USING (seq)
  WHERE person IN (SELECT value FROM json_each({:people})) AND +batch = {:batch}`;

export const aboutRows = (
  collection: CollectionName,
  rows: readonly AnyRow[],
  batch: Id,
): { ids: string; people: string; batch: Id } => ({
  ids: JSON.stringify(rows.map(({ id }) => id)),
  people: JSON.stringify(rows.flatMap((row) => peopleIn(collection, row).slice(0, 1))),
  batch,
});

const madeByImport = (name: CollectionName): string =>
  `(SELECT record FROM ${BATCH_EVENTS} AND +type = '${eventType(name, 'create')}')`;

/** A match refers to no swipe, but one that has moved on needs both its likes. */
const LIKES_OF_COUPLES = `
  SELECT swipes.id FROM swipes JOIN matches ON profileA = min(swiper, target) AND profileB = max(swiper, target)
  WHERE swipes.id ${AMONG_IDS} AND decision = 'like' AND stage != 'matched'`;

/** Imported again, they could get another id, which the list would not name. */
const BLOCKED_SINCE = `
  SELECT blocked.value FROM profiles, json_each(neverIntroduce) AS blocked
  WHERE json_array_length(neverIntroduce) > 0 AND blocked.value ${AMONG_IDS} AND NOT EXISTS (
    SELECT 1 FROM _event_people CROSS JOIN events USING (seq)
    WHERE person = profiles.id AND +batch = {:batch} AND instr(data ->> 'neverIntroduce', blocked.value))`;

/** The ids among `rows` on which something stands that the import did not make. An update is held only by parts. */
export function builtUpon(
  app: App,
  collection: CollectionName,
  change: 'create' | 'update',
  rows: readonly AnyRow[],
  batch: Id,
): Set<Id> {
  const queries = referencesTo(app, collection)
    .filter(({ isPart }) => isPart || change === 'create')
    .map(
      ({ name, field, isPart }) =>
        `SELECT "${field}" FROM "${name}" WHERE "${field}" ${AMONG_IDS} ${isPart ? `AND id NOT IN ${madeByImport(name)}` : ''}`,
    );
  if (collection === 'swipes') queries.push(LIKES_OF_COUPLES);
  if (collection === 'profiles' && change === 'create') queries.push(BLOCKED_SINCE);
  const parameters = aboutRows(collection, rows, batch);
  return new Set(queries.flatMap((query) => selectColumn<Id>(app, query, parameters)));
}

/** Deletes what the import made as parts of these rows, such as a customer's opening balance. */
export function deleteParts(app: App, collection: CollectionName, rows: readonly AnyRow[], batch: Id): void {
  for (const { name, field } of referencesTo(app, collection).filter(({ isPart }) => isPart))
    execute(
      app,
      `DELETE FROM "${name}" WHERE "${field}" ${AMONG_IDS} AND id IN ${madeByImport(name)}`,
      aboutRows(collection, rows, batch),
    );
}
