import type { Condition } from '@/domain/query';
import { toListParameters } from '@/protocol/listQuery';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';

const AWKWARD = [
  'plain',
  'a" || id != "',
  "O'Neil",
  '100%',
  'a_b',
  'axb',
  'back\\slash',
  'ends\\',
  'R&B <3',
  'Köln',
  '{:id}',
];

let server: TestServer;
let ids: string[];
beforeAll(async () => {
  server = await startServer();
  ids = await addPeople(
    server.owner,
    AWKWARD.map((text) => ({
      name: 'Sample',
      city: text,
      tags: [text, 'other'],
      custom: { [text]: text, other: 'plain' },
    })),
  );
  // The records API spells JSON differently from ingest, and both have to be found.
  for (const text of AWKWARD)
    ids.push(
      (
        await server.owner
          .collection('profiles')
          .create({ name: 'Sample', city: text, tags: [text], custom: { [text]: text } })
      ).id,
    );
});
afterAll(() => server.stop());

async function found(condition: Condition) {
  const { page, perPage, ...options } = toListParameters({ collection: 'profiles', where: [condition] });
  return (await server.owner.collection('profiles').getList(page, perPage, options)).items.map(
    ({ id }) => id,
  );
}

test.each(AWKWARD)('%s stays text in a filter', async (value) => {
  const expected = [ids[AWKWARD.indexOf(value)], ids[AWKWARD.length + AWKWARD.indexOf(value)]];
  expect(await found({ field: 'city', op: '=', value })).toEqual(expected);
  expect(await found({ field: 'tags', op: 'has', value })).toEqual(expected);
  expect(await found({ field: 'custom', op: 'has', key: value, value })).toEqual(expected);
});

test('a choice among nothing finds nothing', async () => {
  expect(await found({ field: 'status', op: 'in', value: [] })).toEqual([]);
});
