import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection, $security } = globalThis as unknown as Globals;

const anyOf = (...roles: string[]): string =>
  `@request.auth.disabled = false && (${roles.map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

const READ = {
  listRule: anyOf('owner', 'matchmaker', 'viewer'),
  viewRule: anyOf('owner', 'matchmaker', 'viewer'),
};
const OWNER = anyOf('owner');

const system = (fields: object[]): object[] => fields.map((field) => ({ ...field, system: true }));
const ofType = (type: string, ...names: string[]): object[] => names.map((name) => ({ type, name }));

const WORDS = [
  { type: 'text', name: 'kind', required: true },
  { type: 'text', name: 'subject' },
  { type: 'text', name: 'text', max: 100_000 },
];

function createMessages(app: App): void {
  const person = {
    type: 'relation',
    collectionId: app.findCollectionByNameOrId('profiles').id,
    cascadeDelete: true,
  };
  const messages = new Collection({
    type: 'base',
    name: 'messages',
    ...READ,
    fields: system([
      { type: 'autodate', name: 'created', onCreate: true },
      { ...person, name: 'profile', required: true },
      { ...person, name: 'about' },
      {
        type: 'select',
        name: 'status',
        required: true,
        values: ['waiting', 'held', 'sent', 'failed', 'cancelled'],
      },
      ...WORDS,
      ...ofType('text', 'user', 'key', 'cause', 'author'),
      ...ofType('json', 'details', 'invitation'),
      ...ofType('bool', 'edited', 'byHand'),
      ...ofType('date', 'dueAt', 'notAfter', 'sentAt'),
      { type: 'number', name: 'attempts', onlyInt: true },
    ]),
  });
  messages.addIndex('idx_messages_profile', false, 'profile', '');
  messages.addIndex('idx_messages_about', false, 'about', '');
  messages.addIndex('idx_messages_due', false, 'status, dueAt', '');
  messages.addIndex('idx_messages_key', true, 'profile, kind, `key`', "`key` != ''");
  app.save(messages);
}

migrate((app) => {
  createMessages(app);

  const templates = new Collection({
    type: 'base',
    name: 'templates',
    ...READ,
    createRule: OWNER,
    updateRule: OWNER,
    deleteRule: OWNER,
    fields: system([{ type: 'autodate', name: 'created', onCreate: true }, ...WORDS]),
  });
  templates.addIndex('idx_templates_kind', true, 'kind', '');
  app.save(templates);

  const agency = app.findCollectionByNameOrId('agency');
  // Not protected: guests see it. Not SVG, which can hold scripts and which mail programs do not show.
  const logo = {
    type: 'file',
    name: 'logo',
    maxSelect: 1,
    maxSize: 300 * 1024,
    mimeTypes: ['image/png', 'image/jpeg'],
  };
  agency.fields.addMarshaledJSON(JSON.stringify(system([logo, { type: 'text', name: 'colour' }])));
  app.save(agency);

  app.db().newQuery('CREATE TABLE _unsubscribe_key (value TEXT NOT NULL)').execute();
  app
    .db()
    .newQuery('INSERT INTO _unsubscribe_key VALUES ({:value})')
    .bind({ value: $security.randomString(43) })
    .execute();
});
