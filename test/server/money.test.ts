import type PocketBase from 'pocketbase';
import { AGENCY_ID } from '@/domain/agency';
import { newId } from '@/domain/ids';
import { dateIn } from '@/domain/zonedTime';
import { act, addCustomer, addPackage, day } from '../support/desk';
import { addPeople, eventsAfter, refusal } from '../support/records';
import { OWNER, runCommand, startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';
import { tracesIn } from '../support/traces';

let server: TestServer;
let owner: PocketBase, integration: PocketBase;
let classic: string, unpriced: string;

beforeAll(async () => {
  server = await startServer();
  owner = server.owner;
  integration = await server.addUser('integration');
  await owner.collection('agency').update(AGENCY_ID, { currency: 'eur' });
  classic = (await addPackage(owner, { price: 120_000 })).id;
  unpriced = (await addPackage(owner)).id;
});
afterAll(() => server.stop());

const post = (path: string, body: object) => owner.send(`/api/matchdeck/${path}`, { method: 'POST', body });
const buyer = (order = {}, name = 'Sample Buyer') => addCustomer(owner, name, { package: classic, ...order });
const pay = (values: object, client = owner, options = {}) =>
  client.collection('payments').create(values, options);
const rowsOf = (name: string, customer: string, sort = 'created') =>
  owner.collection(name).getFullList({ filter: `customer = "${customer}"`, sort });
const unpaid = async (customer: string) =>
  (await rowsOf('instalments', customer, 'dueOn')).map((one) => one.unpaid);
const saleOf = async (customer: string) => (await rowsOf('sales', customer)).at(-1)!;
const reason = async (request: Promise<unknown>) => (await refusal(request)).response.message;
const pdf = (marker: string) => new File([`%PDF-1.4\n${marker}`], `${marker}.pdf`);

async function expectVerified() {
  const env = { MATCHDECK_EMAIL: OWNER.email, MATCHDECK_PASSWORD: OWNER.password };
  expect(await runCommand(['verify', '--url', server.url], env)).toMatchObject({ code: 0 });
}

describe('a sale', () => {
  test('copies the price, and its instalments add up to the cent and keep to the end of the month', async () => {
    const { id, profile } = await buyer({ discount: 19_999, instalments: 3, firstDueOn: '2028-01-31' });
    expect(await saleOf(id)).toMatchObject({
      profile,
      price: 120_000,
      amount: 100_001,
      soldOn: day(),
      renewal: false,
    });
    expect((await rowsOf('instalments', id, 'dueOn')).map(({ dueOn, amount }) => [dueOn, amount])).toEqual([
      ['2028-01-31', 33_334],
      ['2028-02-29', 33_334],
      ['2028-03-31', 33_333],
    ]);
  });

  test.each([
    [
      { instalments: [{ dueOn: '2028-01-01', amount: 119_999 }] },
      'Must add up to €1,200.00. These are €0.01 short.',
    ],
    [{ discount: 120_001 }, 'more than the price'],
    [{ price: 12.5 }, 'whole number of minor units'],
    [{ instalments: 61 }, 'from 1 to 60'],
    [{ paymentLink: 'javascript:alert(1)' }, 'starts with https://'],
    [{ paymentLink: 'https://bank.example@other.example/' }, 'starts with https://'],
    [{ soldOn: day(1) }, 'future'],
  ])('with %j is refused whole', async (order, words) => {
    const [profile] = await addPeople(owner, 1);
    expect(await reason(act(owner, 'sell', { profile, package: classic, ...order }))).toContain(words);
    expect(await owner.collection('customers').getFullList({ filter: `profile = "${profile}"` })).toEqual([]);
  });

  test('keeps its instalments adding up through a correction, a new plan and a cancellation', async () => {
    const { id } = await buyer({ instalments: 3 });
    const sale = (await saleOf(id)).id;
    await pay({ customer: id, amount: 50_000 });
    await owner.collection('sales').update(sale, { discount: 10_000 });
    expect(await unpaid(id)).toEqual([0, 30_000, 30_000]);
    await post('sales/plan', { sale, instalments: 2 });
    await owner.collection('customers').update(id, { status: 'cancelled' });
    expect(await unpaid(id)).toEqual([5000, 55_000]);
    await owner.collection('sales').update(sale, { waived: 60_000 });
    expect([await unpaid(id), (await saleOf(id)).amount]).toEqual([[0], 50_000]);
    expect(await reason(owner.collection('sales').update(sale, { amount: 1 }))).toContain(
      'cannot be written',
    );
  });

  test('that is deleted takes back its term and credits, and its payments count for the right one', async () => {
    const { id, profile, read } = await buyer();
    const { termEnd } = await read();
    const { sale } = await act(owner, 'sell', { profile, package: classic, price: 999_900 });
    await pay({ customer: id, amount: 20_000, sale });
    expect([await unpaid(id), (await saleOf(id)).renewal]).toEqual([
      expect.arrayContaining([120_000, 979_900]),
      true,
    ]);
    await owner.collection('sales').delete(sale);
    expect([await read(), await unpaid(id)]).toMatchObject([
      { termEnd, owed: 6, status: 'active' },
      [100_000],
    ]);
    await owner.collection('sales').delete((await saleOf(id)).id);
    expect(await read()).toMatchObject({ termEnd: '', owed: 0, status: 'lead', package: '' });
  });

  test('without a price owes nothing, and what was paid for it is no credit towards a renewal', async () => {
    const { id, profile } = await buyer({ package: unpriced });
    await pay({ customer: id, amount: 70_000 });
    expect(await unpaid(id)).toEqual([]);
    await act(owner, 'sell', { profile, package: classic });
    expect(await unpaid(id)).toEqual([120_000]);
  });

  test('can be recorded for an older contract, and a lead’s deposit counts for the first one', async () => {
    const [old, lead] = await addPeople(owner, 2);
    const customers = owner.collection('customers');
    const { id } = await customers.create({ profile: old, status: 'active', termEnd: day(30) });
    await pay({ customer: id, amount: 30_000 });
    await act(owner, 'sell', { profile: old, package: classic });
    expect(await unpaid(id)).toEqual([120_000]);
    await owner.collection('sales').create({ customer: id, price: 50_000, soldOn: day(-100) });
    expect([await unpaid(id), (await customers.getOne(id)).granted]).toEqual([[20_000, 120_000], 6]);

    const { id: prospect } = await customers.create({ profile: lead });
    await pay({ customer: prospect, amount: 10_000 });
    await act(owner, 'sell', { profile: lead, package: classic });
    expect(await unpaid(prospect)).toEqual([110_000]);
  });
});

describe('a payment', () => {
  test.each([12.5, '12.50', '1.000', 'twelve', true, 0, null, 1e13, [5]])(
    'of %j is refused',
    async (amount) => {
      const { id } = await buyer();
      expect((await refusal(pay({ customer: id, amount }))).response.data).toHaveProperty('amount');
      if (amount)
        expect((await refusal(owner.collection('packages').update(unpriced, { price: amount }))).status).toBe(
          400,
        );
    },
  );

  test('counts for its sale, on the agency’s day', async () => {
    const { id, profile } = await buyer({ matchmaker: owner.authStore.record!.id });
    const sale = await saleOf(id);
    const line = await pay({ customer: id, amount: 1000, at: day(-3) });
    expect(line).toMatchObject({ profile, sale: sale.id, package: classic, matchmaker: sale.matchmaker });
    expect(dateIn(Date.parse(line.at), TIME_ZONE)).toBe(day(-3));
    expect((await pay({ customer: id, amount: 1, at: '2024-03-01T23:30:00+02:00' })).at).toBe(
      '2024-03-01 21:30:00.000Z',
    );
  });

  test('beyond what is owed is credit, and a refund stops at what was paid', async () => {
    const { id, profile } = await buyer();
    await pay({ customer: id, amount: 150_000 });
    await act(owner, 'sell', { profile, package: classic, firstDueOn: day(5) });
    expect(await unpaid(id)).toEqual([0, 90_000]);
    expect(await reason(pay({ customer: id, amount: -150_001 }))).toContain('the €1,500.00 paid');
    expect(await reason(pay({ customer: id, amount: -150_001 }, integration))).not.toMatch(/\d/);
    await pay({ customer: id, amount: -40_000 });
    expect(await unpaid(id)).toEqual([10_000, 120_000]);
  });

  test('is corrected once, on its own day, and a waived refund is not owed again', async () => {
    const { id } = await buyer();
    const paid = await pay({ customer: id, amount: 120_000, at: day(-40) });
    const refund = await pay({ customer: id, amount: -20_000, waived: 20_000 });
    expect([await unpaid(id), (await saleOf(id)).amount]).toEqual([[0], 100_000]);
    expect(await reason(pay({ corrects: paid.id }))).toContain('Correct the refund first');
    await pay({ corrects: refund.id });
    const both = await Promise.allSettled([pay({ corrects: paid.id }), pay({ corrects: paid.id })]);
    expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const correction = (await rowsOf('payments', id)).at(-1)!;
    expect([correction, await unpaid(id)]).toMatchObject([{ amount: -120_000, at: paid.at }, [120_000]]);
    expect(await reason(pay({ corrects: correction.id }))).toContain('This is a correction');
  });

  test('cannot be changed or deleted, even by the admin', async () => {
    const line = await pay({ customer: (await buyer()).id, amount: 500 });
    const payments = server.admin.collection('payments');
    await refusal(payments.update(line.id, { amount: 5 }));
    await refusal(payments.delete(line.id));
    await refusal(server.admin.collections.truncate('payments'));
    expect(await payments.getOne(line.id)).toEqual(line);
  });

  test.each([
    ['id', { id: newId() }, {}],
    ['ref', { ref: 'pi_sample_1' }, {}],
    ['Idempotency-Key', {}, { headers: { 'Idempotency-Key': 'sample-key' } }],
  ])('from an integration is stored once for its %s, also when sent at once', async (_, same, options) => {
    const { id, profile } = await buyer();
    const send = (amount = 40_000) => pay({ profile, amount, ...same }, integration, options);
    const replies = [...(await Promise.all([send(), send(), send()])), await send()];
    const stored = await rowsOf('payments', id);
    expect(stored).toHaveLength(1);
    expect(replies.map((reply) => reply.id)).toEqual(Array(4).fill(stored[0].id));
    expect(JSON.stringify(replies)).not.toMatch(RegExp(`${stored[0].sale}|${classic}`));
    expect([400, 422]).toContain((await refusal(send(41_000))).status);
    expect(await unpaid(id)).toEqual([80_000]);
  });

  test('in a batch has the same consequences', async () => {
    const { id } = await buyer();
    const batch = owner.createBatch();
    for (const amount of [30_000, -5000])
      batch.collection('payments').create({ customer: id, amount, at: day(-1) });
    await batch.send();
    expect(await unpaid(id)).toEqual([95_000]);
    const fraction = owner.createBatch();
    fraction.collection('payments').create({ customer: id, amount: '1.000' });
    await refusal(fraction.send());
  });
});

test('the currency cannot change once there is money in it', async () => {
  await buyer();
  const change = (currency: string) => reason(owner.collection('agency').update(AGENCY_ID, { currency }));
  expect([await change('USD'), await change('')]).toEqual(
    Array(2).fill(expect.stringContaining('recorded in EUR')),
  );
  expect(await change('Euro')).toContain('ISO 4217');
});

test('a merge brings two people’s money together', async () => {
  const [kept, twin] = [await buyer(), await buyer({ firstDueOn: day(9) })];
  await pay({ customer: twin.id, amount: 130_000, ref: newId() });
  await post('merge', { survivor: kept.profile, twin: twin.profile });
  await pay({ customer: twin.id, amount: 5000 }, integration);
  expect(await unpaid(kept.id)).toEqual([105_000, 0]);
  await expectVerified();
});

describe.each(['erased', 'deleted', 'no longer a customer'])('someone who is %s', (how) => {
  test('leaves the sums, and nothing else', async () => {
    const marker = `marker${newId()}`;
    const { id, profile } = await buyer({ instalments: 2, paymentLink: `https://pay.example/${marker}` });
    const sale = await owner.collection('sales').update((await saleOf(id)).id, { contract: pdf(marker) });
    const line = await pay({ customer: id, amount: 70_000, ref: `${marker}-ref`, note: `${marker}-note` });
    expect(tracesIn(server.data, [marker])).toContainEqual(expect.stringContaining('storage'));

    if (how === 'deleted') await owner.collection('profiles').delete(profile);
    if (how === 'no longer a customer') await owner.collection('customers').delete(id);
    if (how === 'erased') await post(`profiles/${profile}/erase`, {});
    const gone = { customer: '', profile: '' };
    expect([
      await owner.collection('sales').getOne(sale.id),
      await owner.collection('payments').getOne(line.id),
      await owner.collection('instalments').getFullList({ filter: `sale = "${sale.id}"`, sort: 'dueOn' }),
    ]).toMatchObject([
      { ...gone, amount: 120_000, package: classic, paymentLink: '', contract: '' },
      { ...gone, amount: 70_000, at: line.at, ref: '', note: '' },
      [gone, { ...gone, unpaid: 50_000 }],
    ]);

    await post(`profiles/${profile}/erase`, {});
    expect(tracesIn(server.data, [marker])).toEqual([]);
    const theirs = (await eventsAfter(owner)).filter(({ record }) => [sale.id, line.id].includes(record));
    expect(JSON.stringify(theirs.map(({ data, before }) => [data, before]))).not.toMatch(
      RegExp(`${id}|${profile}`),
    );
    if (how === 'erased') await expectVerified();
  });
});

test('a viewer and a display get no amount by any door', async () => {
  const [viewer, display] = [await server.addUser('viewer'), await server.addDisplay()];
  const MARKED = /7654321|76,?543\.21|6543210|65,?432\.10|1111111|11,?111\.11|5432099|54,?320\.99|secretlink/;
  const marked = await addPackage(owner, { price: 7_654_321 });
  await owner
    .collection('packages')
    .update((await addPackage(owner, { price: 7_654_321 })).id, { price: 1_111_111 });
  const order = {
    package: marked.id,
    discount: 1_111_111,
    soldOn: day(-5),
    paymentLink: 'https://pay.example/secretlink',
  };
  const { id, profile } = await buyer(order, 'Sample Marked');
  const line = await pay({ customer: id, amount: 1_111_111 });

  const heard = async (client: PocketBase) => {
    const ask = (path: string, body?: object) =>
      fetch(`${server.url}/api/${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { Authorization: client.authStore.token, 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      }).then((reply) => reply.text());
    const lists = (await server.admin.collections.getFullList()).map(
      ({ name }) => `collections/${name}/records?perPage=1000`,
    );
    const head = (await owner.send('/api/matchdeck/snapshot', {})).head;
    const routes = [
      'snapshot',
      'board',
      `events?after=${Math.max(0, head - 100)}`,
      'history',
      `history?person=${profile}`,
      `history?record=${marked.id}`,
      `history?record=${line.id}`,
      `replay?at=${new Date().toISOString()}`,
      `report?from=${day(-9)}&to=${day()}`,
    ];
    const paths = [
      ...lists,
      'collections/events/records?perPage=200&sort=-seq',
      `collections/packages/records/${marked.id}?fields=price,name`,
      `collections/customers/records/${id}?expand=sales_via_customer,payments_via_customer,profile.instalments_via_profile`,
      ...routes.map((route) => `matchdeck/${route}`),
    ];
    const texts = await Promise.all([
      ...paths.map((path) => ask(path)),
      ask('matchdeck/search', { text: 'Marked' }),
      ...['customers', 'sales', 'payments'].map((collection) => ask('matchdeck/list', { collection })),
    ]);
    return texts.flatMap((text, index) => (MARKED.test(text) ? (paths[index] ?? text) : []));
  };
  expect((await heard(owner)).length).toBeGreaterThan(10);
  expect([await heard(viewer), await heard(display)]).toEqual([[], []]);
  expect(await viewer.collection('packages').getOne(marked.id)).toMatchObject({ name: marked.name });
  expect(
    (await viewer.collection('packages').getList(1, 1, { sort: 'name', filter: 'termDays > 0' })).items,
  ).toHaveLength(1);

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
  await buyer();
  for (const [name, right, wrong] of probes) {
    expect([right, await ids(owner, name, right)]).not.toEqual([right, await ids(owner, name, wrong)]);
    expect([right, await ids(viewer, name, right)]).toEqual([right, await ids(viewer, name, wrong)]);
  }
});
