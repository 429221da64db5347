import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection, unmarshal } = globalThis as unknown as Globals;

const OWNER = '@request.auth.disabled = false && @request.auth.role = "owner"';

const VIEWER = '@request.auth.role = "viewer" && aboutMoney = false';
const ALERT_READERS = `@request.auth.disabled = false && (@request.auth.role = "owner" || @request.auth.role = "matchmaker" || (${VIEWER}))`;

const system = (fields: object[]): object[] => fields.map((field) => ({ ...field, system: true }));

/** A field with the name of one that exists takes its place, and keeps its column. */
function setFields(
  app: App,
  name: string,
  fields: { name: string; [setting: string]: unknown }[],
  rules = {},
): void {
  const collection = app.findCollectionByNameOrId(name);
  const ids = new Map(Array.from(collection.fields, (field) => [field.getName(), field.getId()]));
  const withIds = fields.map((field) => ({ id: ids.get(field.name), ...field }));
  collection.fields.addMarshaledJSON(JSON.stringify(system(withIds)));
  unmarshal(rules, collection);
  // PocketBase would refuse a change of type, though a select and a text are stored alike.
  app.saveNoValidate(collection);
}

migrate((app) => {
  const scenes = new Collection({
    type: 'base',
    name: 'scenes',
    ...{ listRule: OWNER, viewRule: OWNER, createRule: OWNER, updateRule: OWNER, deleteRule: OWNER },
    fields: system([
      { type: 'autodate', name: 'created', onCreate: true },
      ...['name', 'heading', 'ticker', 'replaces'].map((name) => ({ type: 'text', name })),
      { type: 'json', name: 'tiles' },
    ]),
  });
  app.save(scenes);

  setFields(app, 'displays', [
    { type: 'select', name: 'scene', values: ['rotate', 'pulse', 'rhythm', 'journey', 'agency'] },
    { type: 'json', name: 'scenes' },
    { type: 'json', name: 'slots' },
  ]);
  setFields(app, 'agency', [{ type: 'text', name: 'startingSet' }]);
  const condition = [
    { type: 'text', name: 'figure', required: true },
    { type: 'text', name: 'period' },
    { type: 'number', name: 'amount' },
    { type: 'bool', name: 'aboutMoney' },
  ];
  for (const name of ['alertRules', 'alerts'])
    setFields(app, name, condition, { listRule: ALERT_READERS, viewRule: ALERT_READERS });
});
