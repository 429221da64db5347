import type { App, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

function addFields(app: App, name: string, fields: object[]): void {
  const collection = app.findCollectionByNameOrId(name);
  collection.fields.addMarshaledJSON(JSON.stringify(fields.map((field) => ({ ...field, system: true }))));
  app.save(collection);
}

const STATEMENTS = [
  `CREATE TABLE _pool_answers (
    question TEXT, profile TEXT, answer TEXT NOT NULL, PRIMARY KEY (question, profile)
  ) WITHOUT ROWID`,
  // An empty pool is built again at the next start, and its answers with it.
  'DELETE FROM _pool',
];

migrate((app) => {
  addFields(app, 'agency', [
    { type: 'text', name: 'units' },
    { type: 'json', name: 'joinSites' },
  ]);
  addFields(app, 'applications', [
    { type: 'file', name: 'photos', protected: true, maxSelect: 4, thumbs: ['480x600'] },
  ]);
  addFields(app, 'profiles', [{ type: 'json', name: 'cardAnswers' }]);
  for (const sql of STATEMENTS) app.db().newQuery(sql).execute();
});
