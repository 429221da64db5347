import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection } = globalThis as unknown as Globals;

const anyOf = (...roles: string[]): string =>
  `@request.auth.disabled = false && (${roles.map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

const STAFF = anyOf('owner', 'matchmaker', 'viewer');

const ofType = (type: string, ...names: string[]): object[] => names.map((name) => ({ type, name }));

function create(app: App, name: string, createRule: string | null, fields: object[]): void {
  const collection = new Collection({
    type: 'base',
    name,
    ...{ listRule: STAFF, viewRule: STAFF, createRule },
    fields: [{ type: 'autodate', name: 'created', onCreate: true }, ...fields].map((field) => ({
      ...field,
      system: true,
    })),
  });
  collection.addIndex(`idx_${name}_created`, false, 'created', '');
  app.save(collection);
}

migrate((app) => {
  create(app, 'imports', null, [
    ...ofType('text', 'kind', 'fileName', 'by', 'status', 'layout'),
    ...ofType('number', 'added', 'changed', 'skipped'),
    ...ofType('json', 'targets'),
  ]);
  // All staff may export the feed, and only an owner a list of people.
  create(app, 'exports', `${STAFF} && (@request.auth.role = "owner" || @request.body.list = "events")`, [
    ...ofType('text', 'list', 'format', 'by'),
    ...ofType('number', 'rows'),
  ]);
});
