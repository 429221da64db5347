import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection, unmarshal } = globalThis as unknown as Globals;

// PocketBase lets a disabled user's token through, so every rule has to ask.
const ENABLED = '@request.auth.disabled = false';
const OWNER = `(${ENABLED} && @request.auth.role = "owner")`;
const STAFF = `(${ENABLED} && (@request.auth.role = "owner" || @request.auth.role = "matchmaker" || @request.auth.role = "viewer"))`;
const SELF = 'id = @request.auth.id';

function changeUsers(app: App): void {
  const users = app.findCollectionByNameOrId('users');
  users.fields.addMarshaledJSON(
    JSON.stringify([
      { type: 'text', name: 'username', max: 60, pattern: '^[\\w.-]+$', system: true },
      {
        type: 'select',
        name: 'role',
        values: ['owner', 'matchmaker', 'viewer', 'integration'],
        system: true,
      },
      { type: 'bool', name: 'disabled', system: true },
    ]),
  );
  unmarshal({ protected: true, thumbs: ['96x96'] }, users.fields.getByName('avatar') ?? {});
  users.addIndex('idx_users_username', true, 'username COLLATE NOCASE', "username != ''");
  const keepsRole = '@request.body.role:changed = false && @request.body.disabled:changed = false';
  unmarshal(
    {
      listRule: `${STAFF} || ${SELF}`,
      viewRule: `${STAFF} || ${SELF}`,
      createRule: OWNER,
      updateRule: `${OWNER} || (${SELF} && ${ENABLED} && ${keepsRole})`,
      deleteRule: OWNER,
      manageRule: OWNER,
      authRule: 'disabled = false',
      passwordAuth: { enabled: true, identityFields: ['email', 'username'] },
      authAlert: { enabled: false },
    },
    users,
  );
  app.save(users);
}

function createDisplays(app: App): void {
  const displays = new Collection({
    type: 'auth',
    name: 'displays',
    listRule: `${OWNER} || ${SELF}`,
    viewRule: `${OWNER} || ${SELF}`,
    updateRule: OWNER,
    deleteRule: OWNER,
    passwordAuth: { enabled: false },
    authAlert: { enabled: false },
    fields: [
      { type: 'email', name: 'email', required: false, system: true },
      { type: 'text', name: 'name', max: 100, system: true },
      { type: 'autodate', name: 'created', onCreate: true, system: true },
    ],
  });
  app.save(displays);
}

function createAgency(app: App): void {
  const fields = [
    { type: 'text', name: 'name' },
    { type: 'text', name: 'timeZone', required: true },
    { type: 'text', name: 'phoneRegion' },
    { type: 'bool', name: 'sample' },
  ].map((field) => ({ ...field, system: true }));
  app.save(
    new Collection({
      type: 'base',
      name: 'agency',
      listRule: STAFF,
      viewRule: STAFF,
      updateRule: OWNER,
      fields,
    }),
  );
}

migrate((app) => {
  changeUsers(app);
  createDisplays(app);
  createAgency(app);
  const settings = app.settings();
  unmarshal(
    {
      meta: { appName: 'Matchdeck', hideControls: true },
      batch: { enabled: true, maxRequests: 200, timeout: 30 },
    },
    settings,
  );
  app.save(settings);
});
