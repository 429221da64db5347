import type { App, Collection as Stored, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection } = globalThis as unknown as Globals;

const anyOf = (...roles: string[]): string =>
  `@request.auth.disabled = false && (${roles.map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

const OWNERS = anyOf('owner');
const EDITORS = anyOf('owner', 'matchmaker');
const STAFF = anyOf('owner', 'matchmaker', 'viewer');

const text = (name: string, max = 0): object => ({ type: 'text', name, max });
const json = (name: string): object => ({ type: 'json', name });

/** Derived by the server for the index. Being hidden, it is in no reply and no event. */
const SEARCH_WORDS = { ...json('searchWords'), hidden: true, system: true };

function create(app: App, name: string, writers: string, fields: object[], index: string): void {
  const collection = new Collection({
    type: 'base',
    name,
    ...{ listRule: STAFF, viewRule: STAFF, createRule: writers, updateRule: writers, deleteRule: writers },
    fields: [{ type: 'autodate', name: 'created', onCreate: true }, ...fields].map((field) => ({
      ...field,
      system: true,
    })),
  });
  collection.addIndex(`idx_${name}`, false, index, '');
  app.save(collection);
}

const TABLES = [
  // A profile's own rowid would do as the key, but SQLite does not promise to keep it through a VACUUM.
  `CREATE TABLE _search_keys (key INTEGER PRIMARY KEY, profile TEXT NOT NULL UNIQUE)`,
  `CREATE VIRTUAL TABLE _search USING fts5(name, details, phone, notes, prefix = '1 2', columnsize = 0)`,
  // Otherwise the words of a removed person would stay in the index, only marked as deleted.
  `INSERT INTO _search (_search, rank) VALUES ('secure-delete', 1)`,
  `CREATE TABLE _vocabulary (
    field TEXT, word TEXT, uses INTEGER NOT NULL, PRIMARY KEY (field, word)
  ) WITHOUT ROWID`,
];

/**
 * SQLite takes any index on `status` to be selective, and would sort all the active profiles for each page
 * of their tab. So only the small statuses get one; the active are counted from an index of their own.
 */
function indexProfilesByFilter(profiles: Stored): void {
  profiles.removeIndex('idx_profiles_status');
  profiles.addIndex('idx_profiles_active', false, 'created', `status = 'active'`);
  for (const status of ['paused', 'suspended', 'archived'])
    profiles.addIndex(`idx_profiles_${status}`, false, 'status', `status = '${status}'`);
}

const SOURCES = ['desk', 'deck', 'link', 'app', 'import'];

/** Partial, so that SQLite never prefers one of them to the index of a person, who has far fewer swipes. */
function indexSwipesBySource(app: App): void {
  const swipes = app.findCollectionByNameOrId('swipes');
  for (const source of SOURCES) swipes.addIndex(`idx_swipes_${source}`, false, 'at', `source = '${source}'`);
  app.save(swipes);
}

migrate((app) => {
  indexSwipesBySource(app);
  const profiles = app.findCollectionByNameOrId('profiles');
  profiles.fields.addMarshaledJSON(JSON.stringify([SEARCH_WORDS]));
  indexProfilesByFilter(profiles);
  app.save(profiles);

  const profile = { type: 'relation', name: 'profile', collectionId: profiles.id };
  const noteFields = [{ ...profile, required: true, cascadeDelete: true }, text('text', 10_000)];
  create(app, 'notes', EDITORS, [...noteFields, text('author'), SEARCH_WORDS], 'profile, created');
  create(app, 'customFields', OWNERS, [text('name'), json('options')], 'name');
  const viewFields = [text('list'), text('name'), text('parameters'), json('columns')];
  create(app, 'savedViews', EDITORS, viewFields, 'list, name');

  for (const sql of TABLES) app.db().newQuery(sql).execute();
});
