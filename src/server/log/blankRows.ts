import { type AnyRow, COLLECTION_NAMES, type CollectionName } from '@/domain/collections';
import { emptyValues } from '@/domain/validation/rules';
import type { ServerModule } from '@/server/module';
import { type App, pb } from '@/server/pocketbase';
import { rowOf } from '@/server/rows';
import type { WriteRules } from '@/server/writes/writeRules';

const KEY = 'matchdeck.blankRows';

/** JSON of what a create that sends nothing would store in each collection. Tablets show offline rows on it. */
export const blankRowsJson = (app: App): string => String(app.store().get(KEY));

export const blankRows = (allRules: readonly WriteRules[]): ServerModule => ({
  start(app) {
    const blankOf = (name: CollectionName): AnyRow => ({
      ...rowOf(new pb.Record(app.findCollectionByNameOrId(name))),
      ...emptyValues(allRules.find(({ collection }) => collection === name)?.fields ?? {}),
    });
    app
      .store()
      .set(KEY, JSON.stringify(Object.fromEntries(COLLECTION_NAMES.map((name) => [name, blankOf(name)]))));
  },
});
