import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { AGENCY_ID } from '@/domain/agency';
import { DAY_MS, toEpochMs } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { LINKS_API } from '@/protocol/links';
import { MAILBOX_API } from '@/protocol/mailbox';
import { MESSAGES_API } from '@/protocol/sending';
import { eventually } from '../support/eventually';
import { startServer, type TestServer } from '../support/server';

const clockFile = path.join(tmpdir(), `matchdeck-test-${randomUUID()}.clock`);

let demo: TestServer;
let real: TestServer;

beforeAll(async () => {
  writeFileSync(clockFile, String(-30 * DAY_MS));
  // An operator's variables must not make a demo of a real agency.
  const env = { MATCHDECK_SAMPLE: '1', MATCHDECK_CLOCK_FILE: clockFile };
  [demo, real] = await Promise.all([startServer({ sample: true }), startServer({ env })]);
});
afterAll(async () => {
  await Promise.all([demo.stop(), real.stop()]);
  rmSync(clockFile);
});

async function mailTo(name: string) {
  const email = `${name.toLowerCase()}@example.com`;
  const { id: profile } = await demo.owner.collection('profiles').create({ name, cardName: name, email });
  const { id } = await call(demo.owner, MESSAGES_API.send, { kind: 'link', profile });
  await eventually(async () =>
    expect((await demo.owner.collection('messages').getOne(id)).status).toBe('sent'),
  );
  return id;
}

test('a mail in the demo arrives without a mail server, and its link opens the client’s page', async () => {
  const message = await mailTo('Rosa');
  const { to, text, links } = await call(demo.owner, MAILBOX_API.open, { message });
  expect(to).toBe('rosa@example.com');
  expect(text).toContain(`${demo.url}/link#`);
  const secret = links[0]!.split('#')[1]!;
  expect(await call(demo.guest, LINKS_API.view, { secret })).toMatchObject({ firstName: 'Rosa' });
  expect(JSON.stringify(await demo.owner.collection('messages').getOne(message))).not.toContain(secret);
});

test('the demo offers to mail a link, although it has no mail server', async () => {
  const email = 'lena@example.com';
  const { id: profile } = await demo.owner.collection('profiles').create({ name: 'Lena', email });
  expect((await call(demo.owner, LINKS_API.issue, { profile })).mailTo).toBe(email);
});

test('only those who may make a link can open a mail', async () => {
  const message = await mailTo('Ida');
  await expect(call(demo.guest, MAILBOX_API.open, { message })).rejects.toMatchObject({ status: 401 });
  await expect(call(await demo.addUser('viewer'), MAILBOX_API.open, { message })).rejects.toMatchObject({
    status: 403,
  });
  await expect(call(demo.owner, MAILBOX_API.open, { message: 'nomessage000000' })).rejects.toMatchObject({
    status: 400,
  });
});

test('a real agency has neither the page nor the route', async () => {
  expect((await fetch(`${demo.url}/mailbox`)).status).toBe(200);
  expect((await fetch(`${real.url}/mailbox`)).status).toBe(404);
  for (const client of [real.guest, real.owner, real.admin])
    await expect(call(client, MAILBOX_API.open, { message: 'nomessage000000' })).rejects.toMatchObject({
      status: 404,
    });
});

test('a real agency’s log keeps to the real clock', async () => {
  const before = Date.now();
  await real.owner.collection('profiles').create({ name: 'Rosa' });
  const { at } = await real.owner.collection('events').getFirstListItem('type = "profile.created"');
  expect(toEpochMs(at)).toBeGreaterThan(before - DAY_MS);
});

test('no owner turns a demo into a real agency, or the other way round', async () => {
  for (const [server, sample] of [
    [demo, false],
    [real, true],
  ] as const)
    await expect(server.owner.collection('agency').update(AGENCY_ID, { sample })).rejects.toMatchObject({
      status: 400,
    });
});
