import { readdirSync } from 'node:fs';
import path from 'node:path';
import type PocketBase from 'pocketbase';
import { AGENCY_ID } from '@/domain/agency';
import { COLLECTION_NAMES, definitionOf } from '@/domain/collections';
import { MODULES } from '@/server/modules';
import { FILE_FIELDS } from '@/server/system/durability';
import { alteredBuild } from '../support/alteredBuild';
import { eventually } from '../support/eventually';
import { PIXEL } from '../support/pixel';
import { addPeople, refusal, swipe } from '../support/records';
import { OWNER, ROOT, startServer, type TestServer } from '../support/server';
import { ANYONE, COLLECTIONS, FILES, NO_VALID_TOKEN, ROUTES } from './accessTable';

/** Gives any collection a row, past its validation, so that the table needs no sample values. */
const BLANK_ROWS = `routerAdd('POST', '/blank/{name}', (event) => {
  const row = new Record($app.findCollectionByNameOrId(event.request.pathValue('name')));
  if (row.collection().isAuth()) row.setRandomPassword();
  row.set('id', $security.randomStringWithAlphabet(15, 'abcdef'));
  $app.unsafeWithoutHooks().saveNoValidate(row);
  event.json(200, row);
}, $apis.requireSuperuserAuth())`;

const build = alteredBuild({ 'hooks/blank.pb.js': BLANK_ROWS });
let server: TestServer;
let callers: Record<string, PocketBase>;

beforeAll(async () => {
  server = await startServer(build);
  const { owner, admin, guest } = server;
  await admin.settings.update({ rateLimits: { enabled: false } });
  const expired = await admin.collection('users').impersonate(owner.authStore.record!.id, 1);
  callers = { owner, guest, expired: expired.autoCancellation(false), display: await server.addDisplay() };
  for (const role of ['matchmaker', 'viewer', 'integration']) callers[role] = await server.addUser(role);
  callers.waiting = await server.addUser('');
  callers.disabled = await server.addUser('owner');
  await owner.collection('users').update(callers.disabled.authStore.record!.id, { disabled: true });
  await eventually(() => refusal(expired.send('/api/matchdeck/snapshot', {})));
});
afterAll(() => server.stop().then(build.remove));

const sorted = (names: string[]) => [...names].sort();

async function whoCan(attempt: (client: PocketBase) => Promise<boolean>) {
  const able = [];
  for (const name of sorted(ANYONE)) if (await attempt(callers[name])) able.push(name);
  return able;
}

/** Being told that the values are wrong means that the rules let the caller through. */
const getsThrough = (request: Promise<unknown>) =>
  request.then(
    () => true,
    ({ status, response: { message, data } }) => {
      if (status === 0 || status >= 500) throw new Error(`The server failed with ${status}: ${message}`);
      const isCreateRule = message === 'Failed to create record.' && Object.keys(data).length === 0;
      return ![401, 403, 404].includes(status) && !isCreateRule;
    },
  );

async function anothersRow(collection: string): Promise<string> {
  const own = [server.admin, ...Object.values(callers)].map(({ authStore }) => authStore.record?.id);
  const { items } = await server.admin.collection(collection).getList(1, own.length + 1);
  const row = items.find(({ id }) => !own.includes(id));
  return (row ?? (await server.admin.send(`/blank/${collection}`, { method: 'POST' }))).id;
}

test('the table has a line for every collection, file field and route', async () => {
  const collections = await server.admin.collections.getFullList();
  const files = collections.flatMap(({ name, fields }) =>
    fields.filter(({ type }) => type === 'file').map((field) => `${name}.${field.name}`),
  );
  const routes = Object.values(MODULES)
    .flatMap((load) => load().routes ?? [])
    .map(({ endpoint: { method, path } }) => `${method} ${path.replace('/api/matchdeck/', '')}`);
  expect({
    collections: sorted(Object.keys(COLLECTIONS)),
    files: sorted(Object.keys(FILES)),
    routes: sorted(Object.keys(ROUTES)),
  }).toEqual({
    collections: sorted(collections.map(({ name }) => name)),
    files: sorted(files),
    routes: sorted(routes),
  });
});

test('the uploads of every file field are synced to the disk', () => {
  const synced = Object.entries(FILE_FIELDS).map((field) => field.join('.'));
  expect(sorted(synced)).toEqual(sorted(Object.keys(FILES)));
});

test('every endpoint is served, and every collection declares the readers that it really has', async () => {
  const declared = [];
  for (const file of readdirSync(path.join(ROOT, 'src/protocol'))) {
    const exported = Object.entries(await import(`@/protocol/${file}`));
    declared.push(
      ...exported.flatMap(([name, value]) => (name.endsWith('_API') ? Object.values(value!) : [])),
    );
  }
  const served = Object.values(MODULES).flatMap(
    (load) => load().routes?.map(({ endpoint }) => endpoint) ?? [],
  );
  expect(served).toEqual(expect.arrayContaining(declared));
  for (const name of COLLECTION_NAMES)
    expect([name, definitionOf(name)!.readers]).toEqual([name, ['admin', ...COLLECTIONS[name][0]]]);
});

async function addLead(): Promise<string> {
  const [profile] = await addPeople(server.owner, 1);
  return (await server.owner.collection('customers').create({ profile })).id;
}

test.each(Object.entries(FILES))('the file %s', async (name, readers) => {
  const [collection, field] = name.split('.');
  const account = {
    email: 'pictured@example.com',
    password: OWNER.password,
    passwordConfirm: OWNER.password,
  };
  const values = {
    name: 'Sample',
    answers: { name: 'Sample' },
    ...account,
    ...(collection === 'sales' && { customer: await addLead() }),
    [field]: new File([PIXEL], 'sample.png'),
  };
  const rows = server.admin.collection(collection);
  const row = await (collection === 'agency' ? rows.update(AGENCY_ID, values) : rows.create(values));
  const able = await whoCan(async ({ files, authStore }) => {
    const token = await files.getToken().catch(() => authStore.token);
    return (await fetch(files.getURL(row, String(row[field]), { token }))).ok;
  });
  expect(able).toEqual(sorted(readers));
});

test.each(Object.entries(COLLECTIONS))('the collection %s', async (name, [read, create, update, remove]) => {
  const id = await anothersRow(name);
  const listed = (client: PocketBase) => client.collection(name).getFirstListItem(`id = "${id}"`);
  expect({
    list: await whoCan((client) => getsThrough(listed(client))),
    view: await whoCan((client) => getsThrough(client.collection(name).getOne(id))),
    update: await whoCan((client) => getsThrough(client.collection(name).update(id, {}))),
    remove: await whoCan(async (client) =>
      getsThrough(client.collection(name).delete(await anothersRow(name))),
    ),
    create: await whoCan((client) => getsThrough(client.collection(name).create({}))),
  }).toEqual({
    list: sorted(read),
    view: sorted(read),
    update: sorted(update),
    remove: sorted(remove),
    create: sorted(create),
  });
});

test.each(Object.entries(ROUTES))('the route %s', async (route, allowed) => {
  const [method, path] = route.replace(/{.*?}/g, 'nobody000000000').split(' ');
  const url = server.url + (path.startsWith('/') ? path : `/api/matchdeck/${path}`);
  for (const [name, { authStore }] of Object.entries({ ...callers, admin: server.admin })) {
    const { status } = await fetch(url, { method, headers: { Authorization: authStore.token } });
    expect([name, status >= 500]).toEqual([name, false]);
    const refused = NO_VALID_TOKEN.includes(name) ? 401 : 403;
    const expected = name === 'admin' || allowed.includes(name) ? 'let through' : refused;
    expect([name, [401, 403].includes(status) ? status : 'let through']).toEqual([name, expected]);
  }
});

test('a dead token gets 401, never an empty list, and a disabled account gets no new one', async () => {
  const { expired, disabled, guest } = callers;
  for (const client of [expired, disabled])
    expect((await refusal(client.collection('profiles').getList())).status).toBe(401);
  await refusal(guest.collection('users').authWithPassword(disabled.authStore.record!.email, OWNER.password));
});

test('an integration is named as who entered its swipes', async () => {
  const { integration } = callers;
  const [anna, ben] = await addPeople(integration, 2);
  const sent = await swipe(integration, anna, ben, 'like', { enteredBy: 'someoneelse0001' });
  expect(sent).toMatchObject({ source: 'app', enteredBy: integration.authStore.record!.id });
});

test('the pb_auth cookie is no credential', async () => {
  const cookie = server.owner.authStore.exportToCookie().split(';')[0];
  expect((await fetch(`${server.url}/api/matchdeck/snapshot`, { headers: { cookie } })).status).toBe(401);
});
