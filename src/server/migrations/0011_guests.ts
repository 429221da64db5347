import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection, unmarshal } = globalThis as unknown as Globals;

const anyOf = (...roles: string[]): string =>
  `@request.auth.disabled = false && (${roles.map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

const STAFF = anyOf('owner', 'matchmaker', 'viewer');

const system = (fields: object[]): object[] => fields.map((field) => ({ ...field, system: true }));

/** Only our own routes create these rows, and nobody edits them. */
function create(app: App, name: string, fields: object[], indexes: Record<string, 'unique' | 'plain'>): void {
  const collection = new Collection({
    type: 'base',
    name,
    listRule: STAFF,
    viewRule: STAFF,
    deleteRule: anyOf('owner', 'matchmaker'),
    fields: system([{ type: 'autodate', name: 'created', onCreate: true }, ...fields]),
  });
  for (const [column, kind] of Object.entries(indexes))
    collection.addIndex(`idx_${name}_${column}`, kind === 'unique', column, '');
  app.save(collection);
}

migrate((app) => {
  const collectionId = app.findCollectionByNameOrId('profiles').id;
  const linkFields = [
    { type: 'relation', name: 'profile', collectionId, required: true, cascadeDelete: true },
    { type: 'date', name: 'expiresAt', required: true },
    { type: 'text', name: 'issuedBy' },
    { type: 'text', name: 'secretHash', required: true, hidden: true },
  ];
  create(app, 'links', linkFields, { profile: 'plain', secretHash: 'unique' });
  create(app, 'applications', [{ type: 'json', name: 'answers', required: true }], { created: 'plain' });

  const agency = app.findCollectionByNameOrId('agency');
  const joinFields = [
    { type: 'bool', name: 'joinOpen' },
    { type: 'text', name: 'joinNotice' },
  ];
  agency.fields.addMarshaledJSON(JSON.stringify(system(joinFields)));
  app.save(agency);

  const settings = app.settings();
  const rules = [
    ...(JSON.parse(JSON.stringify(settings.rateLimits.rules)) as object[]),
    { label: 'POST /api/matchdeck/join', maxRequests: 20, duration: 3600, audience: '' },
  ];
  unmarshal({ rateLimits: { rules } }, settings);
  app.save(settings);
});
