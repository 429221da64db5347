import Papa from 'papaparse';
import { AGENCY_ID } from '@/domain/agency';
import { SheetBuilder } from '@/domain/exports/sheets';
import { newId } from '@/domain/ids';
import { APPLICATIONS_API } from '@/protocol/applications';
import { call } from '@/protocol/endpoint';
import { type EnquiryRequest, LEADS_API } from '@/protocol/leads';
import { REPORTS_API } from '@/protocol/reports';
import { sentenceOf } from '@/ui/events/sentences';
import { act, addPackage, day } from '../support/desk';
import { application } from '../support/guests';
import { importAs } from '../support/importing';
import { addPeople, eventsAfter, refusal } from '../support/records';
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
  const typed = { '09:30': '09:30', '9': '09:00', '9.05': '09:05', '2:30 PM': '14:30', '12am': '00:00' };
  for (const [time, stored] of Object.entries(typed))
    expect((await rows('tasks').create({ title: 'Call', time })).time).toBe(stored);
  for (const time of ['24:00', 'noon', '13 pm', '9:60'])
    expect(await refusedFields(rows('tasks').create({ title: 'Call', time }))).toEqual(['time']);
});

const post = (path: string, body: object = {}) =>
  server.owner.send(`/api/matchdeck/${path}`, { method: 'POST', body });
const enquire = (request: EnquiryRequest) => call(server.owner, LEADS_API.enquire, request);
const theirs = (name: string, profile: string) =>
  rows(name).getFullList({ filter: `profile = "${profile}"` });

describe('an enquiry', () => {
  test('makes the person, the lead, the note and the next step, or none of them', async () => {
    const asked = {
      name: 'Edda Sample',
      phone: '+49 30 5550101',
      source: 'Radio',
      note: 'Widowed.',
      nextStep: 'Call back',
    };
    expect(await refusedFields(enquire({ ...asked, time: '25:00' }))).toEqual(['time']);
    expect(await refusedFields(enquire({ source: 'Radio' }))).toHaveLength(1);
    const { customer, profile } = await enquire({ ...asked, due: day(1), time: '10:00', leadOn: day(3) });
    expect(await rows('profiles').getFullList({ filter: 'name = "Edda Sample"' })).toHaveLength(1);
    expect(await theirs('customers', profile)).toMatchObject([
      { id: customer, leadStage: 'new', source: 'Radio', leadOn: day() },
    ]);
    expect(await theirs('notes', profile)).toMatchObject([{ text: 'Widowed.', kind: 'call' }]);
    expect(await theirs('tasks', profile)).toMatchObject([
      { customer, title: 'Call back', due: day(1), time: '10:00' },
    ]);
  });

  test('recognises a full name with a contact, and keeps apart those who share only one of them', async () => {
    const known = { name: 'Jörg Beispiel', phone: '+49 30 5550102', email: 'joerg@sample.example' };
    const [id] = await addPeople(server.owner, [known]);
    expect((await enquire({ name: 'beispiel, jörg', phone: '030 555 0102' })).profile).toBe(id);
    for (const other of [
      { name: 'Ute Beispiel', phone: known.phone },
      { name: 'Jörg', phone: known.phone },
      { name: known.name },
      { ...known, email: 'junior@sample.example' },
      { ...known, someoneElse: true },
    ]) {
      const { profile } = await enquire(other);
      expect([other, profile === id]).toEqual([other, false]);
      await rows('profiles').delete(profile);
    }
  });

  test('that was taken offline reaches the known person, and so does what was written after it', async () => {
    const known = { name: 'Olga Offline', phone: '+49 30 5550103' };
    const [profile] = await addPeople(server.owner, [known]);
    const lost = { leadStage: 'lost', lostReason: 'timing', leadOn: day(-40), source: 'Fair' };
    const { id: customer } = await rows('customers').create({ profile, ...lost });
    const ids = { profile: newId(), customer: newId(), task: newId() };
    expect(await enquire({ ...known, email: 'olga@sample.example', source: 'Radio', ids })).toEqual({
      customer,
      profile,
    });
    await rows('notes').create({ profile: ids.profile, text: 'Later' });
    expect(await theirs('notes', profile)).toMatchObject([{ text: 'Later' }]);
    expect(await theirs('customers', profile)).toMatchObject([
      {
        status: 'lead',
        leadStage: 'new',
        lostReason: '',
        source: 'Fair',
        leadOn: day(),
        earlierEnquiries: [{ leadOn: day(-40), leadStage: 'lost', lostReason: 'timing' }],
      },
    ]);
    expect((await rows('profiles').getOne(profile)).email).toBe('olga@sample.example');
  });

  test('leaves a running contract and stored contacts alone, and puts a former customer back on the board', async () => {
    const lead = await addLead({ leadOn: day(-300) });
    await rows('profiles').update(lead.profile, { phone: '+49 30 5550104' });
    await lead.sell();
    await enquire({ profile: lead.profile, phone: '+49 171 5550105' });
    expect(await lead.read()).toMatchObject({ status: 'active', leadStage: 'won' });
    expect(await theirs('notes', lead.profile)).toMatchObject([
      { text: 'Gave another phone: +49 171 5550105' },
    ]);
    await lead.update({ status: 'completed' });
    await enquire({ profile: lead.profile });
    expect(await lead.read()).toMatchObject({
      status: 'lead',
      leadStage: 'new',
      leadOn: day(),
      decidedOn: '',
    });
  });

  test.each([
    ['a former customer', { status: 'completed', leadStage: 'won' }],
    ['a lost lead', { leadStage: 'lost', lostReason: 'price' }],
  ])('by %s is a new one, and leaves the figures of the earlier one alone', async (source, outcome) => {
    const earlier = { leadOn: day(-300), decidedOn: day(-290) };
    const lead = await addLead({ ...outcome, ...earlier, source });
    await rows('tasks').create({ profile: lead.profile, title: 'Talk', due: day(-295), time: '10:00' });
    async function counts(from: string, to: string) {
      const { figures } = await call(server.owner, REPORTS_API.report, { from, to, source });
      const { newLeads, consultations, leadConversion } = figures;
      return [newLeads, consultations, leadConversion].map((figure) => figure!.rows);
    }
    expect(await counts(day(-310), day(-280))).toEqual([1, 1, 1]);
    for (let calls = 0; calls < 2; calls += 1) await enquire({ profile: lead.profile });
    expect(await counts(day(-310), day(-280))).toEqual([1, 1, 1]);
    expect(await counts(day(), day())).toEqual([1, 0, 0]);
    expect(await refusedFields(lead.update({ earlierEnquiries: [] }))).toEqual(['earlierEnquiries']);

    await lead.update({ ...outcome, ...earlier });
    expect(await counts(day(-310), day())).toEqual([1, 1, 1]);
  });
});

describe('a past loss', () => {
  const lost = { leadStage: 'lost', lostReason: 'price', leadOn: day(-300), decidedOn: day(-290) };
  async function counts(source: string, from: string, to: string) {
    const { figures } = await call(server.owner, REPORTS_API.report, { from, to, source });
    return [figures.newLeads, figures.leadsWon, figures.leadsLost].map((figure) => figure!.rows);
  }

  test('stays when the lead is reopened, and is the only one again when that is undone', async () => {
    const lead = await addLead({ ...lost, source: 'Reopened' });
    await lead.update({ leadStage: 'offer' });
    expect(await counts('Reopened', day(-310), day(-280))).toEqual([1, 0, 1]);
    expect(await counts('Reopened', day(-9), day(9))).toEqual([1, 0, 0]);
    await lead.update(lost);
    expect(await counts('Reopened', day(-310), day(9))).toEqual([1, 0, 1]);
  });

  test('stays when they buy later, but not if the term had begun by then', async () => {
    await (await addLead({ ...lost, source: 'Bought' })).sell({ startsOn: day(-5) });
    expect(await counts('Bought', day(-310), day(-280))).toEqual([1, 0, 1]);
    expect(await counts('Bought', day(-9), day(-2))).toEqual([1, 1, 0]);
    await (await addLead({ ...lost, source: 'Mistaken' })).sell({ startsOn: day(-295) });
    expect(await counts('Mistaken', day(-310), day(9))).toEqual([1, 1, 0]);
  });

  test('outlasts an old file, and a file that is imported twice changes nothing', async () => {
    async function addWithRef(ref: string) {
      const lead = await addLead({ ...lost, source: ref });
      await rows('profiles').update(lead.profile, { ref });
      return lead;
    }
    await (await addWithRef('past1')).update({ leadStage: 'offer' });
    for (const ref of ['past2', 'past3']) await addWithRef(ref);
    const file = `ref,status,leadOn,termStart
past1,lead,${lost.leadOn},
past2,active,,${day(-5)}
past3,active,${lost.leadOn},${day(-5)}`;
    for (const updated of [2, 0])
      expect(await importAs(server.owner, 'customers', file)).toMatchObject({ updated });
    expect(
      await Promise.all(['past1', 'past2', 'past3'].map((ref) => counts(ref, day(-310), day(9)))),
    ).toEqual([
      [2, 0, 1],
      [2, 1, 1],
      [1, 1, 0],
    ]);
  });
});

test('a former customer who comes back and is set to completed is no second win', async () => {
  const lead = await addLead({ leadOn: day(-300) });
  await lead.sell({ startsOn: day(-290) });
  await lead.update({ status: 'completed' });
  await enquire({ profile: lead.profile });
  await lead.update({ status: 'completed' });
  expect(await lead.update({ source: 'Any later edit' })).toMatchObject({
    status: 'completed',
    leadStage: 'lost',
    earlierEnquiries: [{ leadStage: 'won', decidedOn: day(-290) }],
  });
  await lead.sell();
  expect(await lead.read()).toMatchObject({ status: 'active', leadStage: 'won' });
});

test('a lead who is lost after their consultation keeps it, and loses the one to come', async () => {
  const { id: customer, profile } = await addLead({ leadOn: day(-3) });
  for (const due of [day(-1), day(1)])
    await rows('tasks').create({ profile, title: 'Talk', due, time: '10:00' });
  await call(server.owner, LEADS_API.lose, { customer, lostReason: 'price' });
  expect(await theirs('tasks', profile)).toMatchObject([{ due: day(-1), done: true }]);
});

test('losing a lead removes their open tasks unless asked not to, and the feed tells each step', async () => {
  const [lead, kept] = [await addLead({ matchmaker: server.owner.authStore.record!.id }), await addLead()];
  for (const { profile } of [lead, kept]) await rows('tasks').create({ profile, title: 'Call' });
  const { head } = await server.snapshot();
  await lead.update({ leadStage: 'offer' });
  await call(server.owner, LEADS_API.lose, { customer: lead.id, lostReason: 'price', lostNote: 'Private' });
  await call(server.owner, LEADS_API.lose, { customer: kept.id, lostReason: 'timing', keepTasks: true });
  expect([await theirs('tasks', lead.profile), await theirs('tasks', kept.profile)]).toMatchObject([
    [],
    [{}],
  ]);
  const successor = (await server.addUser('matchmaker')).authStore.record!.id;
  await act(server.owner, 'assign', { from: server.owner.authStore.record!.id, matchmaker: successor });
  expect((await lead.read()).matchmaker).not.toBe(successor);
  await lead.update({ leadStage: 'new' });
  await lead.sell();
  const events = (await eventsAfter(server.owner, head)).filter(({ record }) => record === lead.id);
  expect(events.slice(0, 4).map(sentenceOf)).toEqual([
    'The lead {0} was made an offer',
    'The lead {0} was lost: price',
    '{0} is a lead again',
    'The lead {0} became a customer',
  ]);
  expect(
    await refusedFields(call(server.owner, LEADS_API.lose, { customer: lead.id, lostReason: 'price' })),
  ).toEqual(['customer']);
});

test('an application can be accepted as a lead, with its source and a next step', async () => {
  await rows('agency').update(AGENCY_ID, { joinOpen: true, joinNotice: 'Sample notice' });
  await call(server.guest, APPLICATIONS_API.join, application({ source: 'podcast' }) as never);
  const [{ id }] = await rows('applications').getFullList();
  const { profile } = await call(server.owner, APPLICATIONS_API.accept, { application: id, lead: true });
  expect(await theirs('customers', profile)).toMatchObject([{ leadStage: 'new', source: 'podcast' }]);
  expect(await theirs('tasks', profile)).toMatchObject([{ due: day(), done: false }]);
});

test.each([
  [
    'two open leads',
    { leadStage: 'offer' },
    {},
    { status: 'lead', leadStage: 'offer', leadOn: day(-20), source: 'Fair' },
  ],
  [
    'an open and a lost one',
    { leadStage: 'lost', lostReason: 'price' },
    {},
    { status: 'lead', leadStage: 'new', lostReason: '' },
  ],
  [
    'a lead and the contract that followed',
    { status: 'active', leadOn: '', termStart: day(-10), source: '' },
    {},
    { status: 'active', leadStage: 'won', leadOn: day(-20), decidedOn: day(-10), source: 'Fair' },
  ],
  [
    'a customer and their later enquiry',
    { status: 'active', leadOn: '', termStart: day(-30) },
    {},
    { status: 'active', leadStage: '', source: 'Radio' },
  ],
  [
    'a former customer who came back',
    { status: 'completed', leadOn: '', termStart: day(-400) },
    {},
    { status: 'lead', leadOn: day(-20) },
  ],
  [
    'a lost enquiry and a later one that was won',
    { status: 'active', leadStage: 'won' },
    { leadStage: 'lost', lostReason: 'price', decidedOn: day(-15) },
    { leadStage: 'won', leadOn: day(-5), earlierEnquiries: [{ leadOn: day(-20), decidedOn: day(-15) }] },
  ],
])('a merge joins %s, whichever survives', async (_, one, other, merged) => {
  for (const isSwapped of [false, true]) {
    const pair = [
      await addLead({ source: 'Radio', leadOn: day(-5), ...one }),
      await addLead({ source: 'Fair', leadOn: day(-20), ...other }),
    ];
    const [survivor, twin] = isSwapped ? pair.reverse() : pair;
    await post('merge', { survivor: survivor.profile, twin: twin.profile });
    expect(await survivor.read()).toMatchObject(merged);
  }
});

test('a download holds the lead’s fields, and an erasure takes a referrer out of them', async () => {
  const [referrer] = await addPeople(server.owner, ['Quirin Zumsteg']);
  const words = { source: 'Quirin Zumsteg', lostNote: 'Now with Quirin Zumsteg' };
  const lead = await addLead({ leadStage: 'lost', lostReason: 'met someone', ...words });
  const { sections } = await post(`profiles/${lead.profile}/disclose`);
  expect(sections[0].rows).toMatchObject([
    { lostReason: 'met someone', leadOn: day(), source: '[another person]' },
  ]);
  await post(`profiles/${referrer}/erase`);
  expect(JSON.stringify([await lead.read(), await eventsAfter(server.owner)])).not.toContain('Zumsteg');
});

test('an import reads leads, never reopens a decided one, and reads its own export unchanged', async () => {
  const file = [
    'Reference,Name,Lead source,Lead status,Enquiry date,Loss reason',
    `L1,Lia Import,Bus advert,Proposal,${day(-8)},`,
    `L2,Leo Import,BUS ADVERT,Closed lost,${day(-9)},Moved abroad`,
    `L3,Lou Import,,New,${day(5)},`,
  ].join('\n');
  const imported = () =>
    rows('customers').getFullList({
      filter: 'profile.name ~ "Import"',
      sort: 'profile.ref',
      expand: 'profile',
    });
  expect(await importAs(server.owner, 'customers', file)).toMatchObject({
    created: 3,
    warnings: [expect.stringContaining('future')],
  });
  const [lia, ...others] = await imported();
  expect([lia, ...others]).toMatchObject([
    { status: 'lead', leadStage: 'offer', source: 'Bus advert', leadOn: day(-8) },
    { status: 'lost', lostReason: 'other', lostNote: 'Moved abroad', source: 'Bus advert' },
    { status: 'lead', leadStage: 'new', leadOn: day() },
  ]);
  await rows('customers').update(lia.id, { leadStage: 'lost', lostReason: 'price' });
  expect(await importAs(server.owner, 'customers', file)).toMatchObject({ created: 0, updated: 0 });

  const sheet = new SheetBuilder('customers');
  sheet.add(await imported());
  expect(sheet.rows()[1]).toEqual(expect.arrayContaining(['Bus advert', 'lost', 'price', day(-8)]));
  expect(await importAs(server.owner, 'customers', Papa.unparse(sheet.rows()))).toMatchObject({
    created: 0,
    updated: 0,
    warnings: [],
  });
});

describe('an imported lead', () => {
  const read = (ref: string) => rows('customers').getFirstListItem(`profile.ref = "${ref}"`);
  const importing = (file: string) => importAs(server.owner, 'customers', file);

  test('keeps its stage beside a package on offer, an expected day of closing or a wrong day', async () => {
    const file = `Ref,Status,Package,Enquired on,Close date,Why lost,Term end
s1,Offer sent,Gold,${day(-9)},${day(20)},,
s2,Closed lost,Gold,${day(-9)},${day(-5)},,
s3,,Gold,${day(-9)},${day(-20)},Too expensive,
s4,Won,Gold,${day(-9)},${day(-5)},,
s5,Contacted,Gold,${day(-9)},,,${day(90)}`;
    expect((await importing(file)).warnings).toEqual([
      'Line 4: left out the lead’s days: A lead cannot be decided before the enquiry.',
      'Line 6: counted the lead as won: The row also holds a contract.',
    ]);
    expect(await Promise.all(['s1', 's2', 's3', 's4', 's5'].map(read))).toMatchObject([
      { status: 'lead', leadStage: 'offer', leadOn: day(-9), decidedOn: '' },
      { status: 'lost', leadStage: 'lost', decidedOn: day(-5) },
      { status: 'lost', leadStage: 'lost', lostReason: 'price' },
      { status: 'active', leadStage: 'won', decidedOn: day(-5) },
      { status: 'active', leadStage: 'won' },
    ]);
    expect(await importing(file)).toMatchObject({ created: 0, updated: 0 });
  });

  test('is a customer once both files are in, whichever comes first', async () => {
    const leads = (ref: string) => `Ref,Status\n${ref},Lead`;
    const contracts = (ref: string) => `Ref,Package,Term end,Granted\n${ref},Gold,${day(90)},6`;
    for (const file of [leads('b1'), contracts('b1'), contracts('b2')]) await importing(file);
    expect((await importing(leads('b2'))).warnings).toEqual([expect.stringContaining('running contract')]);
    expect(await Promise.all(['b1', 'b2'].map(read))).toMatchObject([
      { status: 'active', leadStage: 'won', owed: 6 },
      { status: 'active', owed: 6 },
    ]);
  });
});

test('the upgrade gives a stage to the leads of 0.1.0, and to those whom the log shows to have been one', async () => {
  const [open, won, lost, buyer] = [
    await addLead(),
    await addLead(),
    await addLead(),
    await addLead({ status: 'active' }),
  ];
  await won.sell();
  await lost.update({ status: 'cancelled' });
  await server.admin.sql.run(`
    UPDATE customers SET leadStage = '', leadOn = '', decidedOn = '', lostReason = '' WHERE id IN ('${open.id}', '${won.id}', '${lost.id}');
    INSERT INTO _pending_mends VALUES ('leads')`);
  await server.kill('SIGTERM');
  await server.restart();
  expect(await Promise.all([open, won, lost, buyer].map((one) => one.read()))).toMatchObject([
    { leadStage: 'new', leadOn: day(), decidedOn: '' },
    { leadStage: 'won', leadOn: day(), decidedOn: day() },
    { leadStage: 'lost', lostReason: 'other', decidedOn: day() },
    { leadStage: '', leadOn: '' },
  ]);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});
