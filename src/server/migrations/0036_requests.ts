import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection } = globalThis as unknown as Globals;

const anyOf = (...roles: string[]): string =>
  `@request.auth.disabled = false && (${roles.map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

migrate((app: App) => {
  const collectionId = app.findCollectionByNameOrId('profiles').id;
  const requests = new Collection({
    type: 'base',
    name: 'requests',
    listRule: anyOf('owner', 'matchmaker', 'viewer'),
    viewRule: anyOf('owner', 'matchmaker', 'viewer'),
    deleteRule: anyOf('owner', 'matchmaker'),
    fields: [
      { type: 'autodate', name: 'created', onCreate: true },
      { type: 'relation', name: 'profile', collectionId, required: true, cascadeDelete: true },
      { type: 'select', name: 'kind', required: true, values: ['pause', 'answers', 'photo', 'withdrawal'] },
      ...['until', 'note', 'photo', 'purpose'].map((name) => ({ type: 'text', name })),
      { type: 'json', name: 'answers' },
    ].map((field) => ({ ...field, system: true })),
  });
  requests.addIndex('idx_requests_profile', false, 'profile', '');
  app.save(requests);
});
