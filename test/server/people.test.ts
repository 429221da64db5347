import { pathOf } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';
import { addCustomer, addMatch, addPackage } from '../support/desk';
import { addAnnaAndSuitors, askPair, candidatesFor } from '../support/ranking';
import { addPeople, eventsAfter, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const create = (collection: string, values: object) => server.owner.collection(collection).create(values);
const merge = (survivor: string, twin: string) =>
  server.owner.send('/api/matchdeck/merge', { method: 'POST', body: { survivor, twin } });
const availabilityOf = (...ids: string[]) =>
  Promise.all(ids.map(async (id) => (await server.owner.collection('profiles').getOne(id)).availability));

async function addCouple(a: string, b: string, ...stages: string[]) {
  const match = await addMatch(server.owner, a, b);
  for (const stage of ['introduced', ...stages]) await match.update({ stage });
  return match;
}

describe('availability', () => {
  test('follows the furthest of a person’s matches', async () => {
    const [anna, ben, carl] = await addPeople(server.owner, 3);
    const first = await addCouple(anna, ben);
    expect(await availabilityOf(anna, ben)).toEqual(['', '']);
    await first.update({ stage: 'met' });
    const second = await addCouple(anna, carl, 'met', 'relationship');
    expect(await availabilityOf(anna, ben, carl)).toEqual(['relationship', 'dating', 'relationship']);
    await second.update({ stage: 'ended', endReason: 'other' });
    expect(await availabilityOf(anna, ben, carl)).toEqual(['dating', 'dating', '']);
    await create('feedback', { match: first.id, profile: ben, verdict: 'not keen' });
    expect(await availabilityOf(anna, ben)).toEqual(['', '']);
  });

  test('cannot be set, moves with a merge, and ends when the partner is erased', async () => {
    const [anna, twin, ben] = await addPeople(server.owner, 3);
    const forged = await refusal(
      server.owner.collection('profiles').update(anna, { availability: 'dating' }),
    );
    expect(forged.response.data).toHaveProperty('availability');
    await addCouple(twin, ben, 'met', 'relationship');
    await merge(anna, twin);
    expect(await availabilityOf(anna, ben)).toEqual(['relationship', 'relationship']);
    await server.owner.send(`/api/matchdeck/profiles/${ben}/erase`, { method: 'POST' });
    expect(await availabilityOf(anna)).toEqual(['']);
    expect(await server.run('verify')).toMatchObject({ code: 0 });
  });

  test('is left out of a person’s download, where it would tell of the other side’s verdict', async () => {
    const [anna, ben] = await addPeople(server.owner, 2);
    const match = await addCouple(anna, ben, 'met');
    await create('feedback', { match: match.id, profile: ben, verdict: 'not keen' });
    const dossier = await server.owner.send(pathOf(PRIVACY_API.disclose, { id: anna }), { method: 'POST' });
    expect(JSON.stringify(dossier)).toContain('Your matches');
    expect(JSON.stringify(dossier)).not.toMatch(/availability|dating|\bkeen\b/);
  });

  test('takes a couple out of the ranking, and leaves in someone who is only dating', async () => {
    const { anna, ida, ben } = await addAnnaAndSuitors(server.owner);
    const offered = async () => (await candidatesFor(server.owner, anna)).map(({ id }) => id);
    const match = await addCouple(ida, ben, 'met');
    expect(await offered()).toContain(ben);
    await match.update({ stage: 'relationship' });
    expect(await offered()).not.toContain(ben);
    expect(await askPair(server.owner, anna, ben)).toMatchObject({
      eligible: false,
      reasons: expect.arrayContaining(['Ben is in a relationship']),
    });
  });
});

test('the last contact is the latest call, note or answer, and costs no event', async () => {
  const [anna, ben, twin] = await addPeople(server.owner, 3);
  const lastContactOf = async (id: string) =>
    (await server.admin.sql.run(`SELECT lastContact FROM _pool WHERE profile = '${id}'`)).rows[0][0];
  const { head } = await server.snapshot();
  const answer = await swipe(server.owner, anna, ben, 'like', { at: '2021-03-04 10:00:00.000Z' });
  expect(await Promise.all([anna, ben].map(lastContactOf))).toEqual([answer.at, null]);
  const call = await create('notes', { profile: anna, kind: 'call' });
  expect(await lastContactOf(anna)).toBe(call.created);
  await server.owner.collection('notes').delete(call.id);
  expect(await lastContactOf(anna)).toBe(answer.at);
  expect(await eventsAfter(server.owner, head)).toHaveLength(3);
  const note = await create('notes', { profile: twin, text: 'Moved house' });
  await merge(anna, twin);
  expect(await lastContactOf(anna)).toBe(note.created);
});

test('search finds someone by what they said after a date', async () => {
  const [anna, ben] = await addPeople(server.owner, 2);
  const match = await addCouple(anna, ben, 'met');
  const said = await create('feedback', {
    match: match.id,
    profile: anna,
    verdict: 'unsure',
    comment: 'Only talked about Fußball',
  });
  const search = async (text: string) =>
    (await server.owner.send('/api/matchdeck/search', { method: 'POST', body: { text } })).items;
  expect(await search('fussball')).toMatchObject([{ id: anna, lastFeedback: { id: said.id } }]);
  await server.owner.collection('feedback').update(said.id, { comment: 'Only talked about yachts' });
  expect(await search('fussball')).toEqual([]);
  expect(await search('yachts')).toHaveLength(1);
});

test('a task can be about anyone in the pool, and finds a customer’s contract', async () => {
  const [member] = await addPeople(server.owner, 1);
  const { id, profile } = await addCustomer(server.owner, 'Ida Sample', {
    package: (await addPackage(server.owner)).id,
  });
  const task = await create('tasks', { profile: member, title: 'Ask for photos' });
  expect(await server.owner.collection('tasks').update(task.id, { done: true })).toMatchObject({
    profile: member,
    customer: '',
  });
  expect(await create('tasks', { profile, title: 'Call' })).toMatchObject({ profile, customer: id });
  const unknown = await refusal(create('tasks', { profile: 'a'.repeat(15), title: 'Call' }));
  expect(unknown.response.data).toHaveProperty('profile');
});
