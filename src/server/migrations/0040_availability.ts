import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const FIELDS = {
  profiles: { type: 'text', name: 'availability', system: true },
  notes: { type: 'text', name: 'kind', system: true },
};

/** An empty `_pool` is built again at the next start. */
const POOL = [
  `ALTER TABLE _pool ADD COLUMN availability TEXT NOT NULL DEFAULT ''`,
  'ALTER TABLE _pool ADD COLUMN lastContact TEXT',
  'DELETE FROM _pool',
];

migrate((app) => {
  for (const [name, field] of Object.entries(FIELDS)) {
    const collection = app.findCollectionByNameOrId(name);
    collection.fields.addMarshaledJSON(JSON.stringify([field]));
    app.save(collection);
  }
  for (const sql of POOL) app.db().newQuery(sql).execute();
});
