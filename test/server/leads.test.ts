import { act, addPackage, day } from '../support/desk';
import { addPeople, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let sold: string;
beforeAll(async () => {
  server = await startServer();
  sold = (await addPackage(server.owner)).id;
});
afterAll(() => server.stop());

const rows = (name: string) => server.owner.collection(name);

async function addLead(values: object = {}) {
  const [profile] = await addPeople(server.owner, 1);
  const { id } = await rows('customers').create({ profile, ...values });
  return {
    id,
    profile,
    read: () => rows('customers').getOne(id),
    update: (changes: object) => rows('customers').update(id, changes),
    sell: (sale: object = {}) => act(server.owner, 'sell', { profile, package: sold, ...sale }),
  };
}

const refusedFields = async (request: Promise<unknown>) =>
  Object.keys((await refusal(request)).response.data);

describe('a stage', () => {
  test('starts at new, is lost only with a reason, and can be reopened', async () => {
    const lead = await addLead();
    expect(await lead.read()).toMatchObject({
      status: 'lead',
      leadStage: 'new',
      leadOn: day(),
      decidedOn: '',
    });
    expect(await refusedFields(lead.update({ leadStage: 'lost' }))).toEqual(['lostReason']);
    expect(await refusedFields(lead.update({ status: 'lost' }))).toEqual(['lostReason']);
    expect(await lead.update({ leadStage: 'lost', lostReason: 'price', lostNote: 'Spring' })).toMatchObject({
      status: 'lost',
      decidedOn: day(),
    });
    expect(await lead.update({ leadStage: 'contacted' })).toMatchObject({
      status: 'lead',
      lostReason: '',
      lostNote: '',
      decidedOn: '',
    });
  });

  test('is won by a sale or a running status, and by nothing else', async () => {
    const [lead, lost, byHand] = [
      await addLead({ leadOn: day(-9) }),
      await addLead({ leadStage: 'lost', lostReason: 'timing' }),
      await addLead(),
    ];
    expect(await refusedFields(lead.update({ leadStage: 'won' }))).toEqual(['leadStage']);
    await lead.sell({ startsOn: day(-2) });
    await lost.sell();
    expect(await lead.read()).toMatchObject({ leadStage: 'won', leadOn: day(-9), decidedOn: day(-2) });
    expect(await lost.read()).toMatchObject({ status: 'active', leadStage: 'won', lostReason: '' });
    expect(await byHand.update({ status: 'active' })).toMatchObject({ leadStage: 'won', decidedOn: day() });
    for (const leadStage of ['offer', 'lost'])
      expect(await refusedFields(lead.update({ leadStage, lostReason: 'price' }))).toEqual(['leadStage']);
    expect(await lead.update({ status: 'cancelled' })).toMatchObject({
      leadStage: 'won',
      decidedOn: day(-2),
    });
  });

  test('stays empty for someone who bought at once, and follows a program that knows only statuses', async () => {
    const [buyer, lead] = [await addLead({ status: 'active' }), await addLead()];
    await buyer.sell();
    expect(await buyer.read()).toMatchObject({ leadStage: '', leadOn: '', decidedOn: '' });
    expect(await lead.update({ status: 'cancelled' })).toMatchObject({
      status: 'cancelled',
      leadStage: 'lost',
      lostReason: 'other',
    });
    expect(await lead.update({ status: 'lead' })).toMatchObject({ leadStage: 'new', lostReason: '' });
  });

  test('has days that are past and in order', async () => {
    expect(await refusedFields(addLead({ leadOn: day(1) }))).toEqual(['leadOn']);
    const lost = { leadStage: 'lost', lostReason: 'price', leadOn: day(-5) };
    expect(await refusedFields(addLead({ ...lost, decidedOn: day(-6) }))).toHaveLength(1);
    expect(await (await addLead({ ...lost, decidedOn: day(-3) })).read()).toMatchObject({
      decidedOn: day(-3),
    });
  });
});

test('a source keeps the spelling that it has, whatever the case', async () => {
  const first = await addLead({ source: 'ärzte zeitung' });
  expect(await first.update({ source: 'Ärzte Zeitung' })).toMatchObject({ source: 'Ärzte Zeitung' });
  expect(await (await addLead({ source: ' ÄRZTE  ZEITUNG' })).read()).toMatchObject({
    source: 'Ärzte Zeitung',
  });
});

test('a task takes a time of day, and nothing else as one', async () => {
  expect(await rows('tasks').create({ title: 'Call', time: '09:30' })).toMatchObject({ time: '09:30' });
  for (const time of ['24:00', '9', 930])
    expect(await refusedFields(rows('tasks').create({ title: 'Call', time }))).toEqual(['time']);
});
