import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { toEpochMs } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { WEBHOOKS_API } from '@/protocol/webhooks';
import { eventually } from '../support/eventually';
import { addPeople, eventsAfter, refusal } from '../support/records';
import { freePort, startServer, type TestServer } from '../support/server';

let server: TestServer;
let port: number;
let status: number;
let connections: number;
let calls: { path: string; headers: Record<string, string>; body: string }[];

const listener = createServer(async (request, response) => {
  const answer = status;
  calls.push({ path: request.url!, headers: request.headers as never, body: await text(request) });
  response.writeHead(answer, { location: '/elsewhere' }).end();
}).on('connection', () => (connections += 1));

beforeAll(async () => {
  port = await freePort();
  await once(listener.listen(port, '127.0.0.1'), 'listening');
  server = await startServer({ settableClock: true, env: { MATCHDECK_WEBHOOK_HOSTS: `127.0.0.1:${port}` } });
});
beforeEach(() => void ([status, connections, calls] = [204, 0, []]));
afterEach(async () => {
  for (const { id } of await webhooks().getFullList()) await webhooks().delete(id);
});
afterAll(() => Promise.all([server.stop(), once(listener.close(), 'close')]));

const webhooks = () => server.owner.collection('webhooks');
const add = (more = {}) =>
  call(server.owner, WEBHOOKS_API.add, {
    url: `http://127.0.0.1:${port}/hook`,
    types: ['profile.created'],
    ...more,
  });
const records = () => calls.map(({ body }) => JSON.parse(body).data.record);

const logged = (id: string, count: number) =>
  eventually(async () => {
    const log = await call(server.owner, WEBHOOKS_API.deliveries, { id });
    expect(log.deliveries.filter(({ at }) => at)).toHaveLength(count);
    return log;
  });

test('chosen events arrive signed, in order and with ids only, across kill -9', async () => {
  await addPeople(server.owner, ['Before']);
  const { id, secret } = await add();
  const people = await addPeople(server.owner, ['Anna', 'Ben']);
  await server.owner.collection('notes').create({ profile: people[0], text: 'Not chosen' });
  await logged(id, 2);
  await webhooks().update(id, { status: 'paused' });
  people.push(...(await addPeople(server.owner, ['Cleo'])));
  await server.kill();
  await server.restart();
  await webhooks().update(id, { status: 'active', types: ['profile.created', 'note.created'] });
  await logged(id, 3);
  expect(records()).toEqual(people);
  for (const { body, headers } of calls)
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'profile.created' });
  expect(JSON.stringify(calls)).not.toMatch(/Anna|Cleo/);
  expect(JSON.stringify([await eventsAfter(server.owner), await webhooks().getOne(id)])).not.toContain(
    secret,
  );
});

test('an amount goes only to a webhook that was given values', async () => {
  const types = ['payment.created'];
  const hooks = [
    await add({ types }),
    await add({ types, withValues: true, url: `http://127.0.0.1:${port}/values` }),
  ];
  const [profile] = await addPeople(server.owner, ['Payer']);
  const { id: customer } = await server.owner.collection('customers').create({ profile });
  await server.owner.collection('payments').create({ customer, amount: 7_654_321 });
  for (const { id } of hooks) await logged(id, 1);
  expect(calls.filter(({ body }) => body.includes('7654321')).map(({ path }) => path)).toEqual(['/values']);
});

test('a failed call holds back the later ones, and is repeated under the same id', async () => {
  const { id } = await add({ withValues: true });
  status = 302;
  const [dana, eva] = await addPeople(server.owner, ['Dana', 'Eva']);
  const { deliveries, retryAt } = await logged(id, 1);
  expect(deliveries[0].cause).toBe('It answered 302. Redirects are not followed.');
  status = 200;
  server.setClock(toEpochMs(retryAt));
  await logged(id, 3);
  expect(records()).toEqual([dana, dana, eva]);
  expect(calls.map(({ path }) => path)).not.toContain('/elsewhere');
  expect(calls[1].headers['webhook-id']).toBe(calls[0].headers['webhook-id']);
  expect(JSON.parse(calls[2].body).data.values.name).toBe('Eva');
});

test('410 disables it, a test and a resend still go out, and resuming loses nothing', async () => {
  const { id } = await add();
  status = 410;
  const [finn] = await addPeople(server.owner, ['Finn']);
  const { deliveries } = await logged(id, 1);
  expect(await webhooks().getOne(id)).toMatchObject({ status: 'disabled', cause: 'It answered 410 Gone.' });
  status = 200;
  await call(server.owner, WEBHOOKS_API.test, { id });
  await call(server.owner, WEBHOOKS_API.resend, { id, seq: deliveries[0].seq });
  await logged(id, 3);
  expect(JSON.parse(calls[1].body).type).toBe('webhook.test');
  await webhooks().update(id, { status: 'active' });
  await logged(id, 4);
  expect(records()).toEqual([finn, undefined, finn, finn]);
});

test('a private address that is not listed is never connected to', async () => {
  const refused = await refusal(add({ url: `https://[::ffff:127.0.0.1]:${port}/hook` }));
  expect(refused.message).toContain('MATCHDECK_WEBHOOK_HOSTS');
  const { id } = await add({ url: `https://localhost:${port}/hook` });
  await call(server.owner, WEBHOOKS_API.test, { id });
  expect((await logged(id, 1)).deliveries[0].cause).toContain('localhost is a private address');
  expect(connections).toBe(0);
});

test('an unknown type is refused by name', async () =>
  expect((await refusal(add({ types: ['match.made'] }))).message).toContain(
    '"match.made" is not an event type',
  ));
