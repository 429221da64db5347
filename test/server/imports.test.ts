import { readdirSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { fileOf } from '@/domain/exports/file';
import type { ExportedList, ExportFormat } from '@/domain/exports/log';
import { type ExpandedRow, SheetBuilder, SHEETS } from '@/domain/exports/sheets';
import { draftImport, planImport } from '@/domain/imports/draft';
import { readTable } from '@/domain/imports/file';
import { runImport, undoImport } from '@/domain/imports/run';
import { addDays } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import { IMPORTS_API, sendThrough } from '@/protocol/imports';
import { importAs } from '../support/importing';
import { consent } from '../support/ranking';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';
import { markedPhoto } from '../support/traces';

let server: TestServer;
let empty: TestServer;
beforeAll(async () => ([server, empty] = await Promise.all([startServer(), startServer()])));
afterAll(() => Promise.all([server.stop(), empty.stop()]));

const day = (offset: number) => addDays(dateIn(Date.now(), TIME_ZONE), offset);
const find = (collection: string, filter: string) =>
  server.owner.collection(collection).getFirstListItem(filter);
const undo = (id: string) => undoImport(sendThrough(server.owner), id);
const totals = async () => (await server.snapshot()).totals;

test('customers arrive with their balances, once, and an undo leaves those with later work', async () => {
  const mara = await server.addUser('matchmaker', 'Mara Sample');
  const csv = `Kundennr.;Name;Berater;Paket;Beginn;Ende;Gekauft;Guthaben;Rhythmus;Letzter Vorschlag;Status;Pausiert bis
c1;Sample Anna;Mara;Classic;${day(-90)};${day(200)};6;3;21;${day(-28)};;
c2;Sample Finn;Nobody;Classic;${day(-90)};${day(200)};;4;;;pausiert;${day(30)}
c3;Sample Lead;;;;;;;;;;`;
  const { id, ...first } = await importAs(server.owner, 'customers', csv);
  expect(first).toEqual({
    created: 3,
    updated: 0,
    skipped: 0,
    warnings: [expect.stringMatching(/Berater "Nobody"/)],
  });
  const anna = await find('customers', 'profile.ref = "c1"');
  expect(anna).toMatchObject({
    status: 'active',
    granted: 6,
    used: 3,
    owed: 3,
    nextDue: day(-7),
    matchmaker: mara.authStore.record!.id,
  });
  expect(await find('customers', 'profile.ref = "c2"')).toMatchObject({
    status: 'on hold',
    owed: 4,
    termEnd: day(200),
  });
  expect(await importAs(server.owner, 'customers', csv)).toMatchObject({ skipped: 3 });

  await mara.collection('ledger').create({ customer: anna.id, kind: 'used', reason: 'Introduced' });
  expect((await importAs(server.owner, 'customers', csv)).warnings).toContainEqual(
    expect.stringMatching(/ledger here says 2/),
  );
  await expect(undoImport(sendThrough(mara), id)).rejects.toMatchObject({ status: 403 });
  expect(await undo(id)).toMatchObject({ undone: 4, kept: [[anna.profile], [anna.profile]] });
  expect(await totals()).toMatchObject({ profiles: 1, customers: 1 });
  expect(await server.owner.collection('ledger').getFullList()).toHaveLength(3);
});

test('past matches come from two likes, use no credit, and can be undone', async () => {
  await importAs(server.owner, 'profiles', 'ref,email\nm1,m1@example.com\nm2,\nm3,');
  await importAs(server.owner, 'swipes', 'from,to,answer\nm3,c1,no');
  const csv = `Person A,Person B,Introduced,Outcome,Reason
c1,M1@example.com,${day(-20)},ended,distance
m2,m1,${day(-10)},married,
m3,c1,${day(-10)},met,`;
  const { id, ...first } = await importAs(server.owner, 'matches', csv);
  expect(first).toMatchObject({ created: 2, skipped: 1, warnings: [expect.stringMatching(/has passed/)] });
  expect(await totals()).toMatchObject({ matches: 2, likes: 4 });
  expect(await find('customers', 'profile.ref = "c1"')).toMatchObject({ owed: 2 });
  expect(await find('matches', 'stage = "ended"')).toMatchObject({
    endReason: 'distance',
    endedFrom: 'introduced',
  });
  expect(await importAs(server.owner, 'matches', csv)).toMatchObject({ skipped: 3 });

  const couple = await find('matches', 'stage = "relationship"');
  await server.owner.collection('matches').update(couple.id, { stage: 'ended', endReason: 'other' });
  expect((await undo(id)).kept).toHaveLength(3);
  expect(await totals()).toMatchObject({ matches: 1, likes: 2 });
});

test('an undo keeps later edits field by field, and people with notes', async () => {
  const profiles = server.owner.collection('profiles');
  const ada = await profiles.create({ ref: 'u1', name: 'Sample Ada', city: 'Bonn', custom: { pet: 'cat' } });
  const { id } = await importAs(
    server.owner,
    'profiles',
    'ref,name,city,pet,diet\nu1,Sample Renamed,Kiel,dog,vegan\nu2,Sample Noted\nu3,Sample Gone',
  );
  await profiles.update(ada.id, { city: 'Ulm', custom: { pet: 'dog', diet: 'none' } });
  const noted = await find('profiles', 'ref = "u2"');
  await server.owner.collection('notes').create({ profile: noted.id, text: 'Called.' });

  expect(await undo(id)).toMatchObject({ undone: 1, kept: [[ada.id], [noted.id]] });
  expect(await profiles.getOne(ada.id)).toMatchObject({
    name: 'Sample Ada',
    sortName: 'sample ada',
    city: 'Ulm',
    custom: { pet: 'cat', diet: 'none' },
  });
  await expect(find('profiles', 'ref = "u3"')).rejects.toMatchObject({ status: 404 });
  expect(await server.owner.collection('imports').getOne(id)).toMatchObject({ status: 'partly undone' });
});

test('an undo takes back a yes that the file brought, and no withdrawal, suspension or block', async () => {
  const profiles = server.owner.collection('profiles');
  const ex = await profiles.create({ name: 'Sample Ex' });
  const agreed = consent(true, ['matchmaking'], '2020-01-01 10:00:00.000Z');
  const stored = await profiles.create({ ref: 'no1', occupation: 'Baker', consent: agreed });
  const no = consent(false, ['matchmaking'], '2021-01-01 10:00:00.000Z');
  const row = [
    ...['no1', 'Pilot', 'suspended'],
    ...[[ex.id], [...no, ...consent(true, ['marketing'])]].map((cell) => JSON.stringify(cell)),
  ];
  const csv = Papa.unparse([['ref', 'job', 'status', 'neverIntroduce', 'consent'], row]);
  const { id, updated } = await importAs(server.owner, 'profiles', csv);
  expect([updated, (await profiles.getOne(stored.id)).consent.length]).toEqual([1, 3]);
  for (let times = 0; times < 2; times += 1) expect((await undo(id)).kept).toEqual([[stored.id]]);
  expect(await profiles.getOne(stored.id)).toEqual({
    ...stored,
    ...{ status: 'suspended', neverIntroduce: [ex.id], consent: [...agreed, ...no] },
  });
});

test('an undo keeps someone who has been put on a never-introduce list since', async () => {
  const { id } = await importAs(server.owner, 'profiles', 'ref,name\nb1,Sample Blocked\nb2,Sample Free');
  const blocked = await find('profiles', 'ref = "b1"');
  await server.owner.collection('profiles').create({ name: 'Sample Wary', neverIntroduce: [blocked.id] });
  expect(await undo(id)).toMatchObject({ undone: 1, kept: [[blocked.id]] });
});

test('a merge that comes between the preview and the import is not undone', async () => {
  const profiles = server.owner.collection('profiles');
  const [survivor, twin] = await addPeople(server.owner, [{ ref: 'g1' }, { ref: 'g2' }]);
  const send = sendThrough(server.owner);
  const table = await readTable('profiles', strToU8('ref,job\ng2,Pilot'));
  const draft = await draftImport(send, 'profiles', table, {});
  const plan = await planImport(send, draft, async () => ({ PLACES: [] }));
  await server.owner.send('/api/matchdeck/merge', { method: 'POST', body: { survivor, twin } });
  await runImport(send, draft, plan, 'sample.csv', {});
  await expect(profiles.getOne(twin)).rejects.toMatchObject({ status: 404 });
  expect(await profiles.getOne(survivor)).toMatchObject({ ref: 'g1', occupation: 'Pilot' });
});

test('a note or an answer that is imported without a date is no contact', async () => {
  const lastContact = async () =>
    (
      await server.admin.sql.run(
        `SELECT lastContact FROM _pool JOIN profiles ON id = profile WHERE ref = 'd1'`,
      )
    ).rows[0][0];
  await importAs(server.owner, 'profiles', 'ref,Notes\nd1,Likes owls\nd2,');
  await importAs(server.owner, 'swipes', 'from,to,answer\nd1,d2,no');
  const note = await find('notes', 'text = "Likes owls"');
  expect((await server.owner.collection('notes').update(note.id, { text: 'Owls' })).undated).toBe(true);
  expect(await lastContact()).toBeNull();
  const { id } = await importAs(server.owner, 'notes', 'ref,text,at\nd1,Called,2024-03-01T10:00:00Z');
  expect(await lastContact()).toBe('2024-03-01 10:00:00.000Z');
  await undo(id);
  expect(await lastContact()).toBeNull();
});

test('an undo takes back the locations that cities gave', async () => {
  const profiles = server.owner.collection('profiles');
  const stored = await profiles.create({ ref: 'l1', name: 'Sample Placed' });
  const { id } = await importAs(server.owner, 'profiles', 'ref,city\nl1,Kiel\nl2,Ulm');
  expect(await profiles.getOne(stored.id)).toMatchObject({ location: { lat: 51, lon: 9 } });
  expect(await undo(id)).toMatchObject({ undone: 2, kept: [] });
  expect(await profiles.getOne(stored.id)).toEqual(stored);
});

test('a stopped import is completed by the next, which remembers its corrections', async () => {
  const before = await totals();
  const csv = `Who,Where\n${Array.from({ length: 1600 }, (_, n) => `Sample ${n},Bonn`).join('\n')}`;
  const stopping = new AbortController();
  const stopped = await importAs(server.owner, 'profiles', csv, {
    targets: { Who: 'name', Where: 'city' },
    signal: stopping.signal,
    onProgress: (done) => done > 0 && stopping.abort(),
  });
  expect(stopped).toMatchObject({ created: 1000, skipped: 600 });
  const rest = await importAs(server.owner, 'profiles', csv);
  expect(rest).toMatchObject({ created: 600, skipped: 1000 });
  for (const { id } of [rest, stopped]) expect((await undo(id)).kept).toEqual([]);
  expect(await totals()).toEqual(before);
});

test('an import that was undone out of order can be undone the rest of the way', async () => {
  const profiles = server.owner.collection('profiles');
  const stored = await profiles.create({ ref: 'o1', name: 'Sample Stored', occupation: 'Baker' });
  const before = await totals();
  const first = await importAs(server.owner, 'profiles', 'ref,job,faith\no1,Pilot,Quaker\no2,,\no3,,');
  const second = await importAs(server.owner, 'customers', 'ref,job,owed\no1,Judge,\no2,,3');
  expect((await undo(first.id)).kept).toHaveLength(2);
  await profiles.update(stored.id, { religion: 'Quaker' });
  for (const { id } of [second, first]) {
    expect((await undo(id)).kept).toEqual([]);
    expect(await server.owner.collection('imports').getOne(id)).toMatchObject({ status: 'undone' });
  }
  expect(await totals()).toEqual(before);
  expect(await profiles.getOne(stored.id)).toEqual({ ...stored, religion: 'Quaker' });
});

test('a renewal keeps its credits, whichever file comes first', async () => {
  const contracts = [
    `Gold,completed,${day(-700)},${day(-340)},10,10`,
    `Silver,active,${day(-60)},${day(300)},6,1`,
  ];
  for (const [ref, rows] of [
    ['r1', contracts],
    ['r2', [...contracts].reverse()],
  ] as const) {
    for (const row of [...rows, ...rows])
      await importAs(server.owner, 'customers', `ref,Package,Status,Start,End,Granted,Used\n${ref},${row}`);
    expect(await find('customers', `profile.ref = "${ref}"`)).toMatchObject({
      status: 'active',
      packageName: 'Silver',
      termEnd: day(300),
      owed: 5,
    });
  }
});

test('the same contract again keeps the days that a hold has added to its term', async () => {
  const file = (end: number) => `Ref,Start,End\nheld,${day(-10)},${day(end)}`;
  await importAs(server.owner, 'customers', file(100));
  const { id } = await find('customers', 'profile.ref = "held"');
  await server.owner.collection('holds').create({ customer: id, endsOn: day(14) });
  expect(await importAs(server.owner, 'customers', file(100))).toMatchObject({ updated: 0, warnings: [] });
  expect(await find('customers', `id = "${id}"`)).toMatchObject({ status: 'on hold', termEnd: day(114) });
  expect(await importAs(server.owner, 'customers', file(200))).toMatchObject({ updated: 1 });
});

test('people who share a contact are offered under Duplicates', async () => {
  const csv = 'name,email\nRuth Sample,family@example.com\nDavid Sample,family@example.com';
  expect(await importAs(server.owner, 'profiles', csv)).toMatchObject({ created: 2 });
  expect(await importAs(server.owner, 'profiles', csv)).toMatchObject({ skipped: 2, warnings: [] });
  const { id } = await find('profiles', 'name = "David Sample"');
  expect((await server.owner.send('/api/matchdeck/duplicates', {})).pairs).toContainEqual(
    expect.objectContaining({ b: id, shares: ['email'] }),
  );
});

test('an old file takes back no withdrawal, suspension, block or pass', async () => {
  const profiles = server.owner.collection('profiles');
  const given = { purpose: 'sharing', given: true, at: '2025-01-01 10:00:00.000Z', source: 'Form' };
  const [ex, other] = [await profiles.create({ ref: 'n2' }), await profiles.create({ ref: 'n3' })];
  const { id } = await profiles.create({ ref: 'n1', consent: [given], neverIntroduce: [other.id] });
  const old = new SheetBuilder('profiles');
  old.add([await profiles.getOne(id)]);
  const now = await profiles.update(id, {
    consent: [given, { ...given, given: false, at: '2025-06-01 10:00:00.000Z' }],
    neverIntroduce: [other.id, ex.id],
    status: 'suspended',
  });
  expect(await importAs(server.owner, 'profiles', await fileOf(old.rows(), 'csv', 'profiles'))).toMatchObject(
    {
      updated: 0,
      warnings: [expect.stringMatching(/kept the suspension/)],
    },
  );
  expect(await profiles.getOne(id)).toEqual(now);

  await server.owner.collection('swipes').create({ swiper: other.id, target: ex.id, decision: 'pass' });
  expect(await importAs(server.owner, 'swipes', 'from,to,answer\nn3,n2,like')).toMatchObject({ updated: 0 });
});

test('someone who was erased with the ref 101.0 neither comes back as 101, nor is taken for them', async () => {
  const { owner } = server;
  const [alone, beside, other] = await addPeople(owner, [
    { ref: '8101.0', name: 'Sample Alone' },
    { ref: '8102.0', name: 'Sample Beside' },
    { ref: '8102', name: 'Sample Other' },
  ]);
  for (const id of [alone, beside])
    await owner.send(`/api/matchdeck/profiles/${id}/erase`, { method: 'POST' });
  const people = 'ref,name\n8101.0,Sample Alone\n8102.0,Sample Beside\n8103.0,Sample New';
  expect(await importAs(owner, 'profiles', people)).toMatchObject({
    created: 1,
    updated: 0,
    warnings: expect.arrayContaining([expect.stringContaining('this ref was erased')]),
  });
  expect(await find('profiles', 'ref = "8103"')).toMatchObject({ name: 'Sample New' });
  expect(await find('profiles', `id = "${other}"`)).toMatchObject({ name: 'Sample Other' });

  const photos = new Blob([
    zipSync({ '8102.0.png': new Uint8Array(await markedPhoto('beside').arrayBuffer()) }),
  ]);
  for (const [kind, file] of [
    ['notes', 'ref,text\n8102.0,Called'],
    ['swipes', 'from_ref,to_ref,decision\n8103.0,8102.0,like'],
    ['photos', photos],
  ] as const)
    expect(await importAs(owner, kind, file)).toMatchObject({ created: 0, skipped: 1 });
});

test('erased people come back only when staff say so', async () => {
  const csv = 'name,email\nSample Erased,erased@example.com\nSample Erased Too,';
  await importAs(server.owner, 'profiles', csv);
  const stored = () => server.owner.collection('profiles').getFullList({ filter: 'name ~ "Sample Erased"' });
  const gone = (await stored()).map(({ id }) => id);
  for (const id of gone) await server.owner.send(`/api/matchdeck/profiles/${id}/erase`, { method: 'POST' });
  for (const kind of ['profiles', 'customers'] as const)
    expect(await importAs(server.owner, kind, csv)).toMatchObject({
      created: 0,
      warnings: [/this email was erased on/, /This person was erased on/].map((text) =>
        expect.stringMatching(text),
      ),
    });
  expect(await importAs(server.owner, 'profiles', csv, { includeErased: true })).toMatchObject({
    created: 2,
  });
  expect(await importAs(server.owner, 'profiles', csv)).toMatchObject({ skipped: 2, warnings: [] });
  expect((await stored()).filter(({ id }) => gone.includes(id))).toEqual([]);
});

test('preferences, a note and the given name are added once, and leave what staff chose', async () => {
  const profiles = server.owner.collection('profiles');
  const chosen = { criterion: 'age', weight: 'must', min: 35, max: 45 };
  const tall = { criterion: 'heightCm', weight: 1, min: 180 };
  const stored = await profiles.create({
    ref: 'w1',
    name: 'Pamela Sample',
    cardName: 'Pam',
    preferences: [chosen, tall],
  });
  const csv = `ref,First name,Last name,Preferred age,Max distance,Notes
w1,Pamela,Sample,35-45,50 miles,Prefers zebras
w2,Otto,Sample,40+,,Called`;
  const { id, ...first } = await importAs(server.owner, 'profiles', csv);
  expect(first).toMatchObject({ created: 1, updated: 1, warnings: [] });
  expect(await profiles.getOne(stored.id)).toMatchObject({
    cardName: 'Pam',
    preferences: [chosen, tall, { criterion: 'distanceKm', max: 80 }],
  });
  expect(await find('profiles', 'ref = "w2"')).toMatchObject({
    cardName: 'Otto',
    preferences: [{ min: 40 }],
  });
  const found = await server.owner.send('/api/matchdeck/search', {
    method: 'POST',
    body: { text: 'zebras' },
  });
  expect(found.items).toMatchObject([{ id: stored.id, lastNote: { text: 'Prefers zebras' } }]);
  expect(await importAs(server.owner, 'profiles', csv)).toMatchObject({ skipped: 2 });
  expect(await undo(id)).toMatchObject({ undone: 4, kept: [] });
  expect(await profiles.getOne(stored.id)).toEqual(stored);
});

test('notes keep their dates and authors, and an edited one is not imported again', async () => {
  const notes = server.owner.collection('notes');
  const author = (await server.addUser('matchmaker', 'Nora Sample')).authStore.record!.id;
  const { id: profile } = await server.owner.collection('profiles').create({ ref: 't1' });
  const csv = `ref,text,at,author,type
t1,Called,2024-03-01T10:00:00Z,Nora,Phone call
t1,Called,2024-04-01T10:00:00Z,
nobody,Called,,
t1,Will call,2999-01-01,`;
  const { id, ...first } = await importAs(server.owner, 'notes', csv);
  expect(first).toMatchObject({ created: 2, skipped: 2 });
  const stored = () => notes.getFullList({ filter: `profile = "${profile}"`, sort: 'created' });
  const [march, april] = await stored();
  expect([march, april]).toMatchObject([
    { created: '2024-03-01 10:00:00.000Z', author, kind: 'call' },
    { created: '2024-04-01 10:00:00.000Z', author: server.owner.authStore.record!.id },
  ]);
  await notes.update(april!.id, { text: 'Called twice' });
  expect(await importAs(server.owner, 'notes', csv)).toMatchObject({ created: 0 });
  await undo(id);
  expect(await stored()).toMatchObject([{ text: 'Called twice' }]);
});

test('photos arrive once and without their metadata, and an undo deletes their files', async () => {
  const profiles = server.owner.collection('profiles');
  const { id: profile } = await profiles.create({ ref: 'f1', name: 'Fay Sample' });
  const pixel = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  const photo = (n: number) => Buffer.concat([pixel, strToU8(`taken at home ${n}`)]);
  const zip = (files: Record<string, Uint8Array>) => new Blob([zipSync(files) as BlobPart]);
  const many = zip(
    Object.fromEntries(Array.from({ length: 13 }, (_, n) => [`Fay Sample ${n}.png`, photo(n)])),
  );
  const two = await importAs(server.owner, 'photos', zip({ 'f1.png': photo(0), 'f1-2.png': photo(1) }));
  const rest = await importAs(server.owner, 'photos', many);
  expect([two, rest]).toMatchObject([
    { created: 2 },
    { created: 10, skipped: 3, warnings: ['"Fay Sample 12.png": skipped. A profile has at most 12 photos.'] },
  ]);
  const stored = await profiles.getOne(profile);
  const token = await server.owner.files.getToken();
  const served = await (await fetch(server.owner.files.getURL(stored, stored.photos[0], { token }))).text();
  expect(served).toMatch(/PNG/);
  expect(served).not.toMatch(/taken at home/);

  expect(await undo(two.id)).toMatchObject({ undone: 2, kept: [] });
  expect((await profiles.getOne(profile)).photos).toEqual(stored.photos.slice(2));
  const damaged = await importAs(server.owner, 'photos', zip({ 'f1.png': pixel.subarray(0, 45) }), {
    isForeseeable: false,
  });
  expect(damaged).toMatchObject({ created: 0, warnings: [expect.stringMatching(/damaged/)] });
  const files = readdirSync(`${server.data}/storage/${stored.collectionId}/${profile}`);
  expect(files.filter((name) => !name.endsWith('.attrs')).sort()).toEqual(stored.photos.slice(2).sort());
});

async function sheetOf({ owner }: TestServer, list: ExportedList) {
  const sheet = new SheetBuilder(
    list,
    list === 'profiles' ? ['id'] : list === 'customers' ? ['profile'] : ['at', 'swiper', 'profileA'],
  );
  sheet.add(await owner.collection(list).getFullList<ExpandedRow>({ expand: SHEETS[list].expand.join() }));
  return sheet.rows();
}

test('what we export imports back unchanged, here and into an empty install', async () => {
  const twin = { name: 'Sample Twin', email: 'twins@example.com', phone: '03023125001' };
  const odd = {
    ...{
      ref: '007',
      name: '=1+1',
      phone: '+49 30 23125002',
      bio: "'@two\nlines",
      city: 'NA',
      heightCm: 95,
      birthDate: '1973-11-01',
    },
    ...{
      interests: ['AC/DC', 'wine, red'],
      location: { lat: 42.36, lon: -71.06 },
      custom: { Age: '-1', Timestamp: 'x' },
    },
    ...{
      status: 'paused',
      cardName: 'Oddie',
      summary: 'Likes sums.',
      preferences: [{ criterion: 'age', weight: 'must', min: 30 }],
      seeking: ['woman', 'man'],
    },
    consent: [{ purpose: 'sharing', given: false, at: '2025-01-01 10:00:00.000Z', source: 'Call' }],
  };
  for (const person of [twin, twin, odd, { name: 'Total' }])
    await server.owner.collection('profiles').create(person);
  await empty.addUser('matchmaker', 'Mara Sample');

  for (const kind of ['profiles', 'customers', 'swipes', 'matches'] as const) {
    const rows = await sheetOf(server, kind);
    const file = (format: ExportFormat) => fileOf(rows, format, kind);
    for (const format of ['csv', 'xlsx'] as const)
      expect(await importAs(server.owner, kind, await file(format))).toMatchObject({
        skipped: rows.length - 1,
        warnings: [],
      });
    await importAs(empty.owner, kind, await file('csv'));
    const timeless = (sheet: typeof rows) =>
      sheet.map((row) => row.filter((_, index) => sheet[0]![index] !== 'created'));
    expect(timeless(await sheetOf(empty, kind))).toEqual(timeless(rows));
  }
  for (const install of [server, empty]) expect(await install.run('verify')).toMatchObject({ code: 0 });
});

test('only editors import, and only owners export', async () => {
  const [viewer, matchmaker] = [await server.addUser('viewer'), await server.addUser('matchmaker')];
  for (const name of Object.keys(IMPORTS_API) as 'people'[]) {
    await expect(sendThrough(server.guest)(name, { after: '' })).rejects.toMatchObject({ status: 401 });
    await expect(sendThrough(viewer)(name, { after: '' })).rejects.toMatchObject({ status: 403 });
    await expect(sendThrough(matchmaker)(name, { after: 'no id' })).rejects.toMatchObject({ status: 400 });
  }
  const record = { list: 'profiles', format: 'csv', rows: 1 };
  await expect(matchmaker.collection('exports').create(record)).rejects.toMatchObject({ status: 400 });
  expect((await matchmaker.collection('exports').create({ ...record, list: 'events' })).by).toBe(
    matchmaker.authStore.record!.id,
  );
  const { id, by } = await server.owner.collection('exports').create(record);
  expect(by).toBe(server.owner.authStore.record!.id);
  await expect(server.owner.collection('exports').delete(id)).rejects.toMatchObject({ status: 403 });
});
