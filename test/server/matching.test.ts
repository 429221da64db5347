import { addPeople, eventsAfter, ingest, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const matchesOf = (person: string) =>
  server.owner
    .collection('matches')
    .getFullList({ filter: `profileA = "${person}" || profileB = "${person}"` });

async function matchedPair() {
  const [a, b] = await addPeople(server.owner, 2);
  await swipe(server.owner, a, b);
  return { a, b, like: await swipe(server.owner, b, a) };
}

test('two likes make one match, ordered, dated by the later like and logged after it', async () => {
  const [a, b] = (await addPeople(server.owner, 2)).sort();
  const { head } = await server.snapshot();
  await swipe(server.owner, b, a, 'like', { at: '2025-03-02T10:00:00Z' });
  expect(await matchesOf(a)).toEqual([]);
  await swipe(server.owner, a, b, 'like', { at: '2025-03-01T10:00:00Z' });
  expect(await matchesOf(a)).toMatchObject([
    { profileA: a, profileB: b, stage: 'matched', at: '2025-03-02 10:00:00.000Z' },
  ]);
  const actor = server.owner.authStore.record!.id;
  expect(await eventsAfter(server.owner, head)).toMatchObject(
    ['swipe.created', 'swipe.created', 'match.created'].map((type) => ({ type, actor })),
  );
});

test('likes that race, and repeat, make exactly one match a pair', async () => {
  const people = await addPeople(server.owner, 80);
  const before = (await server.snapshot()).totals;
  const racers = people.flatMap((swiper, index) => {
    const target = people[index ^ 1];
    return [
      swipe(server.owner, swiper, target),
      ingest(server.owner, { swipes: [{ swiper, target, decision: 'like' }] }),
    ];
  });
  await Promise.allSettled(racers);
  const { totals } = await server.snapshot();
  expect([totals.swipes - before.swipes, totals.matches - before.matches]).toEqual([80, 40]);
});

test('taking a like back removes a match that has gone no further, and liking again restores it', async () => {
  const { a, like } = await matchedPair();
  const swipes = server.owner.collection('swipes');
  await swipes.update(like.id, { decision: 'pass' });
  expect(await matchesOf(a)).toHaveLength(0);
  await swipes.update(like.id, { decision: 'like' });
  expect(await matchesOf(a)).toHaveLength(1);
  await swipes.delete(like.id);
  expect(await matchesOf(a)).toHaveLength(0);
});

test('a match outlives a like once the two have been introduced', async () => {
  const { a, like } = await matchedPair();
  const [match] = await matchesOf(a);
  await server.owner.collection('matches').update(match.id, { stage: 'introduced' });
  await server.owner.collection('swipes').delete(like.id);
  expect(await matchesOf(a)).toMatchObject([{ stage: 'introduced' }]);
  expect((await server.snapshot()).totals.introductions).toBe(1);
});

test('nobody but the server creates a match', async () => {
  const [profileA, profileB] = (await addPeople(server.owner, 2)).sort();
  for (const client of [server.owner, server.admin]) {
    const error = await refusal(
      client.collection('matches').create({ profileA, profileB, stage: 'matched' }),
    );
    expect(error.status).toBe(403);
  }
});

test('no swipe that races the deletion of its target is left behind', async () => {
  const [target, ...others] = await addPeople(server.owner, 41);
  const requests = others.map((swiper) => () => swipe(server.owner, swiper, target));
  requests.splice(10, 0, () => server.owner.collection('profiles').delete(target) as never);
  const outcomes = await Promise.allSettled(requests.map((send) => send()));
  for (const outcome of outcomes)
    if (outcome.status === 'rejected') expect(outcome.reason.response.data).toHaveProperty('target');
  expect(await server.owner.collection('swipes').getFullList({ filter: `target = "${target}"` })).toEqual([]);
});

test('deleting a profile takes its swipes and matches along, each with its event', async () => {
  const { a, b } = await matchedPair();
  const { head } = await server.snapshot();
  await server.owner.collection('profiles').delete(b);
  expect(await matchesOf(a)).toEqual([]);
  const types = (await eventsAfter(server.owner, head)).map(({ type }) => type);
  expect(types.sort()).toEqual(['match.deleted', 'profile.deleted', 'swipe.deleted', 'swipe.deleted']);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});
