import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection } = globalThis as unknown as Globals;

const STAFF = `@request.auth.disabled = false && (@request.auth.role = "owner" || @request.auth.role = "matchmaker" || @request.auth.role = "viewer")`;

/** Profiles are named by text, not by relation, since these rows outlive them. Only the server writes them. */
function create(app: App, name: string, people: string[]): void {
  const collection = new Collection({
    type: 'base',
    name,
    listRule: STAFF,
    viewRule: STAFF,
    fields: [
      { type: 'autodate', name: 'created', onCreate: true },
      ...[...people, 'by'].map((field) => ({ type: 'text', name: field })),
    ].map((field) => ({ ...field, system: true })),
  });
  for (const field of people) collection.addIndex(`idx_${name}_${field}`, false, field, '');
  app.save(collection);
}

const TABLES = [
  'CREATE TABLE _erased_records (id TEXT PRIMARY KEY) WITHOUT ROWID',
  'CREATE TABLE _unswept (erasure TEXT PRIMARY KEY, profile TEXT NOT NULL) WITHOUT ROWID',
];

migrate((app) => {
  create(app, 'merges', ['profile', 'twin']);
  create(app, 'distinctions', ['profile', 'other']);
  create(app, 'disclosures', ['profile']);
  create(app, 'erasures', ['profile']);
  for (const sql of TABLES) app.db().newQuery(sql).execute();
});
