// Marked amounts go in, and every way out is read as an owner, who must find them, and as those who must not.
import { once } from 'node:events';
import { EventSource } from 'eventsource';
import type PocketBase from 'pocketbase';
import type { RecordModel } from 'pocketbase';
import { AGENCY_ID } from '@/domain/agency';
import { WATCHERS } from '@/domain/account';
import { FIGURE_NAMES } from '@/domain/figures/catalogue';
import { LOG_PAGES, pagesTopic } from '@/protocol/log';
import { addCustomer, addPackage, day } from '../support/desk';
import { eventually } from '../support/eventually';
import { type MailServer, startMailServer } from '../support/mailServer';
import { startServer, type TestServer } from '../support/server';

/** The price, the discount and the payment, the amount, and what is left unpaid: in minor units and in words. */
const MARKED = /7654321|76,?543\.21|1111111|11,?111\.11|6543210|65,?432\.10|5432099|54,?320\.99|secretlink/;

const BY_PRICE = `packages/*?options=${encodeURIComponent('{"query":{"filter":"price = 7654321"}}')}`;
const RECORD_TOPICS = ['packages', 'sales', 'instalments', 'payments', 'messages', 'events'].map(
  (name) => `${name}/*`,
);

let server: TestServer;
let mail: MailServer;
let owner: PocketBase, viewer: PocketBase, display: PocketBase;
let marked: RecordModel, sale: RecordModel, line: RecordModel;
let customer: string, profile: string, reminder: string;
let streamed: Record<string, string>[];
const streams: EventSource[] = [];

/** All that arrives, by topic. */
async function listen(client: PocketBase) {
  const stream = new EventSource(`${server.url}/api/realtime`);
  streams.push(stream);
  const heard: Record<string, string> = {};
  for (const topic of [...RECORD_TOPICS, BY_PRICE, ...WATCHERS.map(pagesTopic)])
    stream.addEventListener(topic, ({ data }) => (heard[topic] = (heard[topic] ?? '') + data));
  const [{ lastEventId: clientId }] = await once(stream, 'PB_CONNECT');
  const subscriptions = [...RECORD_TOPICS, BY_PRICE, LOG_PAGES];
  await client.send('/api/realtime', { method: 'POST', body: { clientId, subscriptions } });
  return heard;
}

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer(), startMailServer()]);
  await server.admin.settings.update({ smtp: mail.smtp, meta: { senderAddress: 'desk@agency.example' } });
  [owner, viewer, display] = [server.owner, await server.addUser('viewer'), await server.addDisplay()];
  await owner.collection('agency').update(AGENCY_ID, { currency: 'EUR' });
  streamed = await Promise.all([owner, viewer, display].map(listen));

  marked = await addPackage(owner, { price: 7_654_321 });
  const repriced = await addPackage(owner, { price: 7_654_321 });
  await owner.collection('packages').update(repriced.id, { price: 1_111_111 });
  await addCustomer(owner, 'Sample Other', { package: (await addPackage(owner)).id });
  ({ id: customer, profile } = await addCustomer(owner, 'Sample Marked', {
    package: marked.id,
    discount: 1_111_111,
    soldOn: day(-5),
    paymentLink: 'https://pay.example/secretlink',
  }));
  line = await owner.collection('payments').create({ customer, amount: 1_111_111 });
  const contract = new File(['%PDF-1.4\nThe price is 76,543.21'], 'contract.pdf');
  sale = await owner.collection('sales').update(line.sale, { contract });

  await owner.collection('profiles').update(profile, { email: 'marked@example.com' });
  const body = { kind: 'paymentReminder', profile };
  reminder = (await owner.send('/api/matchdeck/messages/send', { method: 'POST', body })).id;
  await eventually(async () =>
    expect((await owner.collection('messages').getOne(reminder)).status).toBe('sent'),
  );
});
afterAll(() => {
  streams.forEach((stream) => stream.close());
  return Promise.all([server.stop(), mail.stop()]);
});

/** The names of the doors through which a marked amount came. */
async function openDoors(client: PocketBase) {
  const period = { from: day(-9), to: day() };
  const days = new URLSearchParams(period);
  const token = await client.files.getToken().catch(() => '');
  const collections = (await server.admin.collections.getFullList()).map(({ name }) => name);
  type Door = [name: string, path: string, body?: object];
  const doors: Door[] = [
    ...collections.map((name): Door => [name, `collections/${name}/records?perPage=1000`]),
    ['one package', `collections/packages/records/${marked.id}?fields=price,name`],
    [
      'expand',
      `collections/customers/records/${customer}?expand=sales_via_customer,payments_via_customer,profile.instalments_via_profile`,
    ],
    ['contract', `files/sales/${sale.id}/${sale.contract}?token=${token}`],
    ['contract without a token', `files/sales/${sale.id}/${sale.contract}`],
    ['snapshot', 'matchdeck/snapshot'],
    ['board', 'matchdeck/board'],
    ['pull', 'matchdeck/events?after=0'],
    ['history', 'matchdeck/history'],
    ['history of the person', `matchdeck/history?person=${profile}`],
    ['history of the package', `matchdeck/history?record=${marked.id}`],
    ['history of the payment', `matchdeck/history?record=${line.id}`],
    ['replay', `matchdeck/replay?at=${Date.now()}`],
    ['report', `matchdeck/report?${days}`],
    ['report by package', `matchdeck/report?${days}&by=package`],
    ...FIGURE_NAMES.map((figure): Door => [
      `rows of ${figure}`,
      'matchdeck/report/rows',
      { figure, ...period },
    ]),
    ['cash', `matchdeck/payments/cash?${days}`],
    ['preview', 'matchdeck/messages/preview', { kind: 'paymentReminder', profile }],
    ['download', `matchdeck/profiles/${profile}/disclose`, {}],
    ['search', 'matchdeck/search', { text: 'Marked' }],
    ...['customers', 'packages', 'sales', 'payments'].map((collection): Door => [
      `list of ${collection}`,
      'matchdeck/list',
      { collection },
    ]),
  ];
  const open: string[] = [];
  for (const [name, path, body] of doors) {
    const reply = await fetch(`${server.url}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: client.authStore.token, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (MARKED.test(await reply.text())) open.push(name);
  }
  return open;
}

test('no reply gives a viewer or a display an amount', async () => {
  const toOwner = await openDoors(owner);
  expect(toOwner).toEqual(
    expect.arrayContaining([
      ...['packages', 'sales', 'instalments', 'payments', 'events', 'one package', 'expand', 'contract'],
      ...['snapshot', 'pull', 'history', 'history of the person', 'history of the package', 'replay'],
      ...['history of the payment', 'cash', 'preview', 'download', 'report', 'rows of sales', 'rows of cash'],
    ]),
  );
  expect(toOwner).not.toContain('contract without a token');
  expect([await openDoors(viewer), await openDoors(display)]).toEqual([[], []]);
});

test('a reminder has its amount in the mail, and not in the stored message', async () => {
  expect((await mail.mailTo('marked@')).text).toMatch(/€54,320\.99[^]*secretlink/);
  expect((await viewer.collection('messages').getOne(reminder)).text).toContain('{amount}');
});

test('nor does a stream carry one', async () => {
  const [toOwner, toViewer, toDisplay] = streamed;
  await eventually(async () => {
    for (const topic of [pagesTopic('owner'), 'packages/*', BY_PRICE, 'sales/*', 'payments/*'])
      expect([topic, MARKED.test(toOwner[topic])]).toEqual([topic, true]);
    expect(toViewer['packages/*']).toContain(marked.id);
    for (const pages of [toViewer[pagesTopic('viewer')], toDisplay[pagesTopic('display')]])
      expect(pages).toContain('message.updated');
  });
  expect(JSON.stringify([toViewer, toDisplay])).not.toMatch(MARKED);
  expect(toViewer[BY_PRICE]).toBeUndefined();
});

test('a viewer cannot find one by filtering or sorting, and still reads packages', async () => {
  const ids = (client: PocketBase, name: string, query: object) =>
    client
      .collection(name)
      .getList(1, 500, query)
      .then(
        ({ items }) => items.map((row) => row.id),
        () => [],
      );
  const probes: [string, object, object][] = [
    ['packages', { filter: 'price = 7654321' }, { filter: 'price = 7654320' }],
    ['packages', { sort: 'price' }, { sort: '-price' }],
    ['events', { filter: 'data.price = 7654321' }, { filter: 'data.price = 7654320' }],
    ['events', { filter: 'data.amount = 1111111' }, { filter: 'data.amount = 1111110' }],
    [
      'customers',
      { filter: 'sales_via_customer.price ?= 7654321' },
      { filter: 'sales_via_customer.price ?= 7654320' },
    ],
    [
      'customers',
      { filter: 'sales_via_customer.price = 7654321' },
      { filter: 'sales_via_customer.price = 7654320' },
    ],
    [
      'customers',
      { filter: 'sales_via_customer.price != 7654321' },
      { filter: 'sales_via_customer.price != 7654320' },
    ],
    ['customers', { sort: 'sales_via_customer.price,id' }, { sort: '-sales_via_customer.price,id' }],
    [
      'ledger',
      { filter: 'profile.payments_via_profile.amount ?= 1111111' },
      { filter: 'profile.payments_via_profile.amount ?= 1111110' },
    ],
  ];
  for (const [name, right, wrong] of probes) {
    expect([right, await ids(owner, name, right)]).not.toEqual([right, await ids(owner, name, wrong)]);
    expect([right, await ids(viewer, name, right)]).toEqual([right, await ids(viewer, name, wrong)]);
  }
  expect(await ids(viewer, 'packages', { sort: 'name', filter: 'termDays > 0' })).toContain(marked.id);
});
