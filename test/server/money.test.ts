import type PocketBase from 'pocketbase';
import { AGENCY_ID } from '@/domain/agency';
import { newId } from '@/domain/ids';
import { dateIn } from '@/domain/zonedTime';
import { call } from '@/protocol/endpoint';
import { LISTS_API } from '@/protocol/lists';
import { REPORTS_API } from '@/protocol/reports';
import { act, addCustomer, addPackage, day } from '../support/desk';
import { eventually } from '../support/eventually';
import { type MailServer, startMailServer } from '../support/mailServer';
import { addPeople, eventsAfter, refusal } from '../support/records';
import { OWNER, runCommand, startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';
import { tracesIn } from '../support/traces';

let server: TestServer;
let mail: MailServer;
let owner: PocketBase, integration: PocketBase;
let classic: string, unpriced: string;

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer(), startMailServer()]);
  await server.admin.settings.update({ smtp: mail.smtp, meta: { senderAddress: 'desk@agency.example' } });
  owner = server.owner;
  integration = await server.addUser('integration');
  await owner.collection('agency').update(AGENCY_ID, { currency: 'eur' });
  classic = (await addPackage(owner, { price: 120_000 })).id;
  unpriced = (await addPackage(owner)).id;
});
afterAll(() => Promise.all([server.stop(), mail.stop()]));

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

test('a price and a payment need nothing else, not even a currency', async () => {
  const plain = await startServer();
  try {
    const create = (name: string, values: object) => plain.owner.collection(name).create(values);
    expect(await addPackage(plain.owner, { price: 99_900 })).toMatchObject({ price: 99_900 });
    const profile = await create('profiles', { name: 'Sample Plain' });
    const { id: customer } = await create('customers', { profile: profile.id });
    for (const amount of [50_000, -1250])
      expect(await create('payments', { customer, amount, at: '2025-03-01 10:00:00.000Z' })).toMatchObject({
        customer,
        amount,
        at: '2025-03-01 10:00:00.000Z',
      });
  } finally {
    await plain.stop();
  }
});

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

  test('that is deleted after the right one was made leaves that as the first, with the deposit', async () => {
    const [profile] = await addPeople(owner, 1);
    const { id } = await owner.collection('customers').create({ profile });
    await pay({ customer: id, amount: 10_000 });
    const wrong = await act(owner, 'sell', { profile, package: classic, price: 999_900 });
    const right = await act(owner, 'sell', { profile, package: classic });
    await owner.collection('sales').delete(wrong.sale);
    expect([(await saleOf(id)).renewal, await unpaid(id)]).toEqual([false, [110_000]]);
    await owner.collection('sales').delete(right.sale);
    expect(await owner.collection('customers').getOne(id)).toMatchObject({ status: 'lead', termEnd: '' });
  });

  test('to a lost lead can be taken back', async () => {
    const [profile] = await addPeople(owner, 1);
    const customers = owner.collection('customers');
    const { id } = await customers.create({ profile, leadStage: 'lost', lostReason: 'price' });
    await owner.collection('sales').delete((await act(owner, 'sell', { profile, package: classic })).sale);
    expect(await customers.getOne(id)).toMatchObject({ status: 'lead', leadStage: 'offer', termEnd: '' });
  });

  test('that is deleted and refunded leaves no credit for the next', async () => {
    const { id, profile } = await buyer({ package: unpriced });
    await pay({ customer: id, amount: 70_000 });
    const { sale } = await act(owner, 'sell', { profile, package: classic });
    await pay({ customer: id, amount: 50_000 });
    await owner.collection('sales').delete(sale);
    expect(await pay({ customer: id, amount: -50_000 })).toMatchObject({ sale, package: classic });
    await act(owner, 'sell', { profile, package: classic });
    expect(await unpaid(id)).toEqual([120_000]);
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

  test('that was a deposit is refunded off the sale that it covers', async () => {
    const [profile] = await addPeople(owner, 1);
    const { id } = await owner.collection('customers').create({ profile });
    await pay({ customer: id, amount: 120_000 });
    const { sale } = await act(owner, 'sell', { profile, package: classic });
    expect(await pay({ customer: id, amount: -20_000, waived: 20_000 })).toMatchObject({ sale });
    expect(await unpaid(id)).toEqual([0]);
  });

  test.each([
    [10_000, [0, 40_000, 40_000]],
    [40_000, [40_000, 40_000]],
  ])('that is refunded by %d and waived brings no instalment forward', async (refund, stillToPay) => {
    const { id } = await buyer({ instalments: 3 });
    await pay({ customer: id, amount: 40_000 });
    const dueDates = async () =>
      (await rowsOf('instalments', id)).flatMap(({ dueOn, unpaid }) => (unpaid ? [dueOn] : [])).sort();
    const before = await dueDates();
    const line = await pay({ customer: id, amount: -refund, waived: refund });
    expect([await unpaid(id), await dueDates()]).toEqual([stillToPay, before]);
    await pay({ corrects: line.id });
    expect([await unpaid(id), await dueDates()]).toEqual([stillToPay, before]);
    expect((await saleOf(id)).amount).toBe(120_000);
  });

  test('is refunded off the last sale for which that much was paid', async () => {
    const { id, profile } = await buyer({ soldOn: day(-9) });
    const first = await pay({ customer: id, amount: 120_000 });
    await act(owner, 'sell', { profile, package: classic });
    const second = await pay({ customer: id, amount: 5000 });
    expect((await pay({ customer: id, amount: -5001 })).sale).toBe(first.sale);
    await pay({ customer: id, amount: 20_000, sale: second.sale });
    expect((await pay({ customer: id, amount: -1 })).sale).toBe(second.sale);
  });

  test('that is new never passes for a repeat because of its reference', async () => {
    const { id: customer } = await buyer({ instalments: 3 });
    const typed = { customer, amount: 40_000, ref: 'Contract 17', id: newId() };
    await pay(typed);
    expect((await pay(typed)).id).toBe(typed.id);
    expect(await reason(pay({ ...typed, id: newId() }))).toContain('has this reference');

    const posted = { customer, amount: 500, ref: newId() };
    await pay({ corrects: (await pay(posted, integration)).id }, integration);
    expect(await reason(pay({ ...posted, at: day(-2) }, integration))).toContain('has this reference');
  });

  test('is not stored again after staff corrected it, in a batch, or after its contract was deleted', async () => {
    const { id, profile } = await buyer();
    const posted = { profile, amount: 40_000, ref: newId() };
    const line = await pay(posted, integration);
    await pay({ corrects: line.id });
    expect((await pay({ ...posted, id: newId() }, integration)).id).toBe(line.id);
    const batch = integration.createBatch();
    batch.collection('payments').create(posted);
    await refusal(batch.send());
    await owner.collection('customers').delete(id);
    const { customer } = await act(owner, 'sell', { profile, package: classic });
    expect([(await pay(posted, integration)).id, await unpaid(customer)]).toEqual([line.id, [120_000]]);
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

  test('counts in the cash of its period, and a correction counts where its mistake does', async () => {
    const { id: customer } = await buyer();
    const wrong = await pay({ customer, amount: 90_000, at: '2023-05-01' });
    await pay({ customer, amount: 9000, at: '2023-05-31' });
    await pay({ customer, amount: 7, at: '2023-06-01' });
    await pay({ customer, amount: -500, at: '2023-05-20' });
    await pay({ corrects: (await pay({ customer, amount: -40, at: '2023-05-21' })).id });
    await pay({ corrects: wrong.id });
    const cash = (from: string, to: string) => owner.send('/api/matchdeck/payments/cash', { from, to });
    expect([await cash('2023-05-01', '2023-05-31'), await cash('2023-04-01', '2023-04-30')]).toEqual([
      { received: 9000, refunded: -500 },
      { received: 0, refunded: 0 },
    ]);
    expect((await refusal(cash('May', '2023-05-31'))).status).toBe(400);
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

describe('a reminder', () => {
  const remind = (profile: string) => post('messages/send', { kind: 'paymentReminder', profile });
  const becomes = (id: string, values: object) =>
    eventually(async () => expect(await owner.collection('messages').getOne(id)).toMatchObject(values));
  async function debtor(email: string) {
    const order = { instalments: 3, firstDueOn: day(-35), paymentLink: 'https://pay.example/a?b=1&c=2' };
    const customer = await buyer(order);
    await owner.collection('profiles').update(customer.profile, { email });
    return customer;
  }

  test('leaves only on request, says what is overdue, and goes once a day', async () => {
    const { id, profile } = await debtor('late@example.com');
    await pay({ customer: id, amount: 15_050 });
    expect(await owner.collection('messages').getFullList({ filter: `profile = "${profile}"` })).toEqual([]);
    const message = await remind(profile);
    expect((await mail.mailTo('late@')).text).toMatch(
      /€649\.50 outstanding[^]*https:..pay.example.a\?b=1&c=2/,
    );
    await becomes(message.id, { status: 'sent' });
    expect(await reason(remind(profile))).toContain('reminded today');
    expect(await reason(remind((await buyer()).profile))).toBe('Nothing is overdue.');
  });

  test('is cancelled if they pay before it can be sent', async () => {
    const { id, profile } = await debtor('quick@example.com');
    mail.behave('refuse');
    const message = await remind(profile);
    await becomes(message.id, { status: 'failed' });
    mail.behave('accept');
    await pay({ customer: id, amount: 80_000 });
    await post('messages/retry', { ids: [message.id] });
    await becomes(message.id, { status: 'cancelled', cause: 'Nothing is overdue.' });
  });
});

test('a person’s download has what they bought and paid, and their contract', async () => {
  const { id, profile } = await buyer();
  const sale = await owner.collection('sales').update((await saleOf(id)).id, { contract: pdf('signed') });
  await pay({ customer: id, amount: 12_345 });
  expect(await post(`profiles/${profile}/disclose`, {})).toMatchObject({
    contracts: [{ record: sale.id, name: sale.contract }],
    sections: expect.arrayContaining([
      { heading: 'Your payments', rows: [expect.objectContaining({ amount: '€123.45' })] },
      { heading: 'Your instalments', rows: [{ dueOn: day(), amount: '€1,200.00', unpaid: '€1,076.55' }] },
    ]),
  });
  const page = new File(['<script>alert(1)</script>'], 'contract.pdf');
  expect((await refusal(owner.collection('sales').update(sale.id, { contract: page }))).status).toBe(400);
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

test('a merge into someone who is no customer brings the contract with its money', async () => {
  const [[survivor], twin] = [await addPeople(owner, 1), await buyer()];
  const line = await pay({ customer: twin.id, amount: 30_000 });
  await post('merge', { survivor, twin: twin.profile });
  const { customer } = await pay({ profile: twin.profile, amount: 5000 }, integration);
  expect(await owner.collection('payments').getOne(line.id)).toMatchObject({ customer, profile: survivor });
  expect([await unpaid(customer), (await saleOf(customer)).profile]).toEqual([[85_000], survivor]);
});

describe.each(['erased', 'deleted', 'no longer a customer'])('someone who is %s', (how) => {
  test('leaves the sums and nothing else, and what is unpaid is waived', async () => {
    const marker = `marker${newId()}`;
    const { id, profile } = await buyer({ instalments: 2, paymentLink: `https://pay.example/${marker}` });
    const sale = await owner.collection('sales').update((await saleOf(id)).id, { contract: pdf(marker) });
    const line = await pay({ customer: id, amount: 70_000, ref: `${marker}-ref`, note: `${marker}-note` });
    expect(tracesIn(server.data, [marker])).toContainEqual(expect.stringContaining('storage'));

    if (how === 'deleted') await owner.collection('profiles').delete(profile);
    if (how === 'no longer a customer') await owner.collection('customers').delete(id);
    if (how === 'erased') await post(`profiles/${profile}/erase`, {});
    const gone = { customer: '', profile: '' };
    const books = async () => [
      await owner.collection('sales').getOne(sale.id),
      await owner.collection('payments').getOne(line.id),
      await owner.collection('instalments').getFullList({ filter: `sale = "${sale.id}"`, sort: 'dueOn' }),
    ];
    const left = [
      { ...gone, amount: 70_000, waived: 50_000, package: classic, paymentLink: '', contract: '' },
      { ...gone, amount: 70_000, at: line.at, ref: '', note: '' },
      [gone, { ...gone, amount: 10_000, unpaid: 0 }],
    ];
    expect(await books()).toMatchObject(left);

    await post(`profiles/${profile}/erase`, {});
    expect(await books()).toMatchObject(left);
    expect(tracesIn(server.data, [marker])).toEqual([]);
    const theirs = (await eventsAfter(owner)).filter(({ record }) => [sale.id, line.id].includes(record));
    expect(JSON.stringify(theirs.map(({ data, before }) => [data, before]))).not.toMatch(
      RegExp(`${id}|${profile}`),
    );
    await expectVerified();
  });
});

test('a deleted customer owes nothing, even after a refund of theirs is corrected', async () => {
  const owed = async () =>
    (await call(owner, REPORTS_API.rows, { figure: 'owed', from: day(), to: day() })).total;
  const before = await owed();
  const { id } = await buyer();
  await pay({ customer: id, amount: 50_000 });
  const refund = await pay({ customer: id, amount: -20_000, waived: 20_000 });
  expect(await owed()).not.toEqual(before);
  await call(owner, LISTS_API.bulk, { collection: 'customers', ids: [id], delete: true });
  expect(await owed()).toEqual(before);
  await pay({ corrects: refund.id });
  expect(await owed()).toEqual(before);
  await expectVerified();
});

test('a deletion waives no debt that a merge gave to someone else', async () => {
  const [kept, twin] = [await buyer(), await buyer()];
  await post('merge', { survivor: kept.profile, twin: twin.profile });
  await owner.collection('profiles').create({ id: twin.profile, name: 'Sample Again' });
  await owner.collection('profiles').delete(twin.profile);
  expect(await unpaid(kept.id)).toEqual([120_000, 120_000]);
});

test('a debt is waived once, and only together with the deletion', async () => {
  const { id, profile } = await buyer({ instalments: 3 });
  const sale = (await saleOf(id)).id;
  await pay({ customer: id, amount: 50_000 });
  const batch = owner.createBatch();
  batch.collection('customers').delete(id);
  batch.collection('profiles').create({});
  expect((await refusal(batch.send())).status).toBe(400);
  expect(await unpaid(id)).toEqual([0, 30_000, 40_000]);

  await Promise.allSettled([
    owner.collection('customers').delete(id),
    owner.collection('profiles').delete(profile),
  ]);
  expect(await owner.collection('sales').getOne(sale)).toMatchObject({ amount: 50_000, waived: 70_000 });
  await expectVerified();
});

test('an erasure waives each sale of someone who paid nothing', async () => {
  const { id, profile } = await buyer({ instalments: 3 });
  await owner.collection('sales').create({ customer: id, price: 30_000, waived: 5000 });
  const sales = await rowsOf('sales', id);
  await post(`profiles/${profile}/erase`, {});
  for (const sale of sales) {
    expect(await owner.collection('sales').getOne(sale.id)).toMatchObject({ amount: 0, waived: sale.price });
    expect(await owner.collection('instalments').getFullList({ filter: `sale = "${sale.id}"` })).toEqual([]);
  }
  await expectVerified();
});
