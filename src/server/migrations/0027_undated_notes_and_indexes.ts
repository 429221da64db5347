import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const INDEXES = [
  'CREATE INDEX _profiles_blocking ON profiles (neverIntroduce, id) WHERE json_array_length(neverIntroduce) > 0',
  'CREATE INDEX _profiles_known_city ON profiles (nullif(sortCity, char(65535)))',
];

migrate((app) => {
  const notes = app.findCollectionByNameOrId('notes');
  notes.fields.addMarshaledJSON(JSON.stringify([{ type: 'bool', name: 'undated', system: true }]));
  app.save(notes);
  for (const sql of INDEXES) app.db().newQuery(sql).execute();
});
