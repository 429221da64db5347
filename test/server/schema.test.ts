import { type CollectionSchema, objections } from '@/domain/schema';
import { afterImport, differences } from '@/domain/schemaImport';
import { addPeople, eventsAfter, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

type Schema = Required<CollectionSchema>;

const exported = () => server.admin.collections.getFullList<Schema>({ sort: 'name' });
const send = (collections: Schema[]) => server.admin.collections.import(collections as never, true);
const withField = (name: string, change: object) => (collection: Schema) => ({
  fields: collection.fields.map((field) => (field.name === name ? { ...field, ...change } : field)),
});

const HARMFUL: [what: string, collection: string, change: (collection: Schema) => object, reason: RegExp][] =
  [
    [
      'a deleted field',
      'users',
      ({ fields }) => ({ fields: fields.filter(({ name }) => name !== 'name') }),
      /users\.name/,
    ],
    ['a renamed field', 'users', withField('name', { name: 'title' }), /users\.name/],
    ['a hidden field', 'swipes', withField('decision', { hidden: true }), /swipes\.decision/],
    ['public files', 'users', withField('avatar', { protected: false }), /users\.avatar/],
    ['an opened rule', 'profiles', () => ({ listRule: '' }), /listRule of "profiles"/],
    ['a closed doorbell', 'doorbell', () => ({ viewRule: null }), /viewRule of "doorbell"/],
    ['a renamed collection', 'events', () => ({ name: 'history' }), /collection "events"/],
  ];

test.each(HARMFUL)('%s is refused by the preview, an import and an edit', async (_, name, change, reason) => {
  const before = await exported();
  const changed = before.map((one) => (one.name === name ? { ...one, ...change(one) } : one));
  expect(objections(before, afterImport(before, changed, true)).join()).toMatch(reason);
  expect((await refusal(send(changed))).message).toMatch(reason);
  const edit = change(before.find((one) => one.name === name)!);
  expect((await refusal(server.admin.collections.update(name, edit))).message).toMatch(reason);
  expect(await exported()).toEqual(before);
});

test('a unique index stays', async () => {
  const before = await exported();
  const changed = before.map((one) => (one.name === 'swipes' ? { ...one, indexes: [] } : one));
  expect(objections(before, afterImport(before, changed, true)).join()).toMatch(/unique indexes of "swipes"/);
  await refusal(send(changed));
});

test('a collection that the log needs is not deleted for being missing', async () => {
  const before = await exported();
  const without = before.filter(({ name }) => name !== 'doorbell');
  expect(objections(before, afterImport(before, without, false))).toEqual([]);
  expect(objections(before, afterImport(before, without, true))).toHaveLength(1);
  expect((await refusal(send(without))).message).toMatch(/collection "doorbell"/);
  await refusal(server.admin.collections.delete('doorbell'));
});

test('after all those refusals, an added field is previewed, imported and logged', async () => {
  await addPeople(server.owner, 1);
  expect(await server.guest.collection('profiles').getFullList()).toEqual([]);
  const before = await exported();
  expect(differences(before, afterImport(before, before, true))).toEqual([]);
  const wider = before.map((one) =>
    one.name === 'profiles' ? { ...one, fields: [...one.fields, { name: 'shoeSize', type: 'number' }] } : one,
  );
  expect(differences(before, afterImport(before, wider, true))).toEqual([
    { collection: 'profiles', change: 'changed', details: ['Adds the field shoeSize'] },
  ]);
  await send(wider);
  await server.owner.collection('profiles').create({ name: 'Anna', shoeSize: 38 });
  expect((await eventsAfter(server.owner)).at(-1).data).toMatchObject({ shoeSize: 38 });
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});
