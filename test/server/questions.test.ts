import { AGENCY_ID } from '@/domain/agency';
import { importAs } from '../support/importing';
import { askPair, consent } from '../support/ranking';
import { addPeople, ingest, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
const questions = () => server.owner.collection('customFields');
const profiles = () => server.owner.collection('profiles');

beforeAll(async () => {
  server = await startServer();
  await questions().create({ name: 'Floor', type: 'number' });
  await questions().create({ name: 'Free from', type: 'date', prompt: 'When are you free?' });
  await questions().create({ name: 'Pets', type: 'choices', options: ['Cat', 'Dog'] });
});
afterAll(() => server.stop());

test('a number or a date must be one, whichever way it comes, and several choices may come as a list', async () => {
  const wrong = { name: 'Sample', custom: { Floor: 'high' } };
  expect((await refusal(profiles().create(wrong))).response.data.custom.message).toMatch(
    /^Floor: Must be a number/,
  );
  await refusal(
    ingest(server.owner, { profiles: [{ name: 'Sample', custom: { 'Free from': '2027-02-30' } }] }),
  );
  const { custom } = await profiles().create({ name: 'Sample', custom: { Floor: 0, Pets: ['Cat', 'Newt'] } });
  expect(custom).toEqual({ Floor: '0', Pets: 'Cat; Newt' });
});

test('a question changes its type and loses no answer', async () => {
  const { id: question } = await questions().create({ name: 'Rooms' });
  const { id } = await profiles().create({ name: 'Sample', custom: { Rooms: 'a few' } });
  await questions().update(question, { type: 'number' });
  const custom = { Rooms: 'a few', Floor: '2' };
  expect(await profiles().update(id, { custom })).toMatchObject({ custom });
});

test('reasons name the question, and give lengths in the agency’s units', async () => {
  await server.owner.collection('agency').update(AGENCY_ID, { units: 'imperial' });
  const preferences = [
    { criterion: 'custom.Pets', weight: 'must', anyOf: ['Dog'] },
    { criterion: 'custom.Floor', weight: 'must', max: 3 },
    { criterion: 'heightCm', weight: 2, min: 175 },
  ];
  const [anna, ben] = await addPeople(server.owner, [
    { name: 'Anna Sample', consent: consent(), preferences },
    { name: 'Ben Sample', consent: consent(), heightCm: 180, custom: { Pets: 'Cat' } },
  ]);
  expect(await askPair(server.owner, anna, ben)).toMatchObject({
    eligible: false,
    reasons: expect.arrayContaining([
      'Anna must have someone who answers “Pets” with Dog; Ben answers “Pets” with Cat',
      'Ask about “Floor”: Anna must have someone who answers “Floor” with at most 3',
      'Ben is 5′11″ tall, as Anna asks',
    ]),
  });
});

test('an import reads each answer by its type, and keeps what does not fit', async () => {
  const file = 'ref,floor,When are you free?,Pets\nq1,"2,5",25/03/2027,"dog, cat"\nq2,top,04/03/2027,\n';
  expect(await importAs(server.owner, 'profiles', file)).toMatchObject({
    created: 2,
    warnings: [expect.stringMatching(/as written/)],
  });
  const stored = await profiles().getFullList({ filter: 'ref != ""', sort: 'ref' });
  expect(stored.map(({ custom }) => custom)).toEqual([
    { Floor: '2.5', 'Free from': '2027-03-25', Pets: 'Dog; Cat' },
    { 'Floor (as written)': 'top', 'Free from': '2027-03-04' },
  ]);
  expect((await server.run('verify')).code).toBe(0);
});
