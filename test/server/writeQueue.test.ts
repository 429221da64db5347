import { request } from 'node:http';
import { alteredBuild } from '../support/alteredBuild';
import { eventually } from '../support/eventually';
import { addPeople, freshSwipes, next, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

// Counts the swipes that are inside the hooks together, and lets a test lengthen the queue or move it on.
const HOOKS = `
  onModelValidate((event) => {
    const store = $app.store();
    let inside = 0;
    store.setFunc('inside', (count) => (inside = Number(count) + 1));
    store.setFunc('most', (most) => Math.max(Number(most), inside));
    sleep(5);
    store.setFunc('inside', (count) => count - 1);
    event.next();
  }, 'swipes');
  routerAdd('GET', '/queue', (event) => {
    const store = $app.store();
    const move = (name) => {
      store.setFunc('matchdeck.' + name, (old) => old + Number(event.request.url.query().get(name)));
      return store.get('matchdeck.' + name);
    };
    event.json(200, { most: store.get('most'), tickets: move('lastTicket'), admitted: move('admittedUpTo') });
  });`;

let server: TestServer;
let build: ReturnType<typeof alteredBuild>;
beforeAll(async () => {
  build = alteredBuild({ 'hooks/test.pb.js': HOOKS });
  server = await startServer({ command: build.command });
});
afterAll(() => server.stop().then(build.remove));

const queue = (query = {}) => server.guest.send('/queue', { query });
const addOne = () => server.owner.collection('profiles').create({ name: 'Sample' });

test('a crowd of writes is stored a few at a time', async () => {
  const swipes = next(freshSwipes(await addPeople(server.owner, 30)), 150);
  await Promise.all(swipes.map((swipe) => server.owner.collection('swipes').create(swipe)));
  expect((await server.snapshot()).totals.swipes).toBe(150);
  // A write that is overtaken stays inside beside the four that follow it.
  expect((await queue()).most).toBeLessThan(20);
});

test('writes whose bodies never arrive do not hold up the others', async () => {
  await addOne();
  const { tickets } = await queue();
  const headers = { Authorization: server.owner.authStore.token, 'Content-Length': 100 };
  const stalled = Array.from({ length: 6 }, () =>
    request(`${server.url}/api/collections/profiles/records`, { method: 'POST', headers, agent: false }),
  );
  for (const sending of stalled) sending.on('error', () => undefined).flushHeaders();
  await eventually(async () => expect((await queue()).tickets).toBe(tickets + stalled.length));
  expect(await addOne()).toMatchObject({ name: 'Sample' });
  for (const sending of stalled) sending.destroy();
});

test('a write that finds the queue full is told to come again, while reading goes on', async () => {
  await addOne();
  await queue({ lastTicket: 1010 });
  expect(await refusal(addOne())).toMatchObject({ status: 429, message: expect.stringContaining('waiting') });
  expect((await server.owner.collection('swipes').getList()).totalItems).toBe(150);
  await queue({ lastTicket: -1010 });
  expect(await addOne()).toMatchObject({ name: 'Sample' });
});

test('a write is dropped if its sender hangs up in a long queue, and stored if the sender waits', async () => {
  const { tickets } = await queue({ lastTicket: 20 });
  const profiles = server.owner.collection('profiles');
  const impatient = new AbortController();
  const givenUp = profiles.create({ name: 'Gone' }, { signal: impatient.signal }).catch(() => undefined);
  await eventually(async () => expect((await queue()).tickets).toBe(tickets + 1));
  impatient.abort();
  await givenUp;
  const patient = profiles.create({ name: 'Stayed' });
  await eventually(async () => expect((await queue()).tickets).toBe(tickets + 2));

  // Only the first is let in, so the second is stored after it has finished.
  await queue({ admittedUpTo: tickets + 1 - (await queue()).admitted });
  await patient;
  expect(await profiles.getFullList({ filter: 'name = "Gone" || name = "Stayed"' })).toMatchObject([
    { name: 'Stayed' },
  ]);
});
