import type { Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection } = globalThis as unknown as Globals;

const STAFF = `@request.auth.disabled = false && (${['owner', 'matchmaker', 'viewer'].map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

migrate((app) => {
  const collectionId = app.findCollectionByNameOrId('users').id;
  const feeds = new Collection({
    type: 'base',
    name: 'diaryFeeds',
    listRule: STAFF,
    viewRule: STAFF,
    deleteRule: `${STAFF} && (@request.auth.role = "owner" || user = @request.auth.id)`,
    fields: [
      { type: 'autodate', name: 'created', onCreate: true },
      { type: 'relation', name: 'user', collectionId, required: true, cascadeDelete: true },
      { type: 'bool', name: 'everyone' },
      { type: 'text', name: 'secretHash', required: true, hidden: true },
    ].map((field) => ({ ...field, system: true })),
  });
  for (const column of ['user', 'secretHash']) feeds.addIndex(`idx_diaryFeeds_${column}`, true, column, '');
  app.save(feeds);
});
