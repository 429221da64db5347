import { type AnyRow, COLLECTION_NAMES, type CollectionName } from '@/domain/collections';
import { emptyValues } from '@/domain/validation/rules';
import { type App, pb } from '@/server/pocketbase';
import { rowOf } from '@/server/rows';
import { rulesOf } from '@/server/writes/writeRules';

const KEY = 'matchdeck.blankRows';

/** JSON of what a create that sends nothing would store in each collection. Tablets show offline rows on it. */
export const blankRowsJson = (app: App): string => String(app.store().get(KEY));

export function keepBlankRows(app: App): void {
  const blankOf = (name: CollectionName): AnyRow => ({
    ...rowOf(new pb.Record(app.findCollectionByNameOrId(name))),
    ...emptyValues(rulesOf(name).fields),
  });
  app
    .store()
    .set(KEY, JSON.stringify(Object.fromEntries(COLLECTION_NAMES.map((name) => [name, blankOf(name)]))));
}
