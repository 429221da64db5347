import { readFileSync } from 'node:fs';
import path from 'node:path';
import { toInstant } from '@/domain/time';
import type { OfflineCopy } from '@/store/offlineCopy';
import { totalsOn, waitForConnection } from '../support/browser';
import { press } from '../support/calls';
import { eventually } from '../support/eventually';
import { type FaultyNetwork, startFaultyLink } from '../support/faultyNetwork';
import { addPeople, eventsAfter } from '../support/records';
import { OWNER, ROOT, startServer, type TestServer } from '../support/server';
import { notesOf, setUpTablet, type Tablet } from '../support/tablet';

const PHOTO = path.join(ROOT, 'public/icons/icon-192.png');

let server: TestServer;
let link: FaultyNetwork;
let tablet: Tablet;
let mia: string;
let stranger: string;
/** Mia's customers, who are on the tablet from the start. A test that changes one has that one to itself. */
const NAMES = ['Anna', 'Berta', 'Cora', 'Dana', 'Edda', 'Fay', 'Gina', 'Hedi', 'Ines', 'Jana'] as const;
const clients = {} as Record<(typeof NAMES)[number], { profile: string; customer: string }>;

beforeAll(async () => {
  server = await startServer();
  link = await startFaultyLink(server.port);
  const user = await server.addUser('matchmaker', 'Mia');
  mia = user.authStore.record!.id;
  const [ben, ...profiles] = await addPeople(server.owner, [
    'Ben Sample',
    ...NAMES.map((name) => ({ name: `${name} Sample`, bio: `${name} plays the cello` })),
    'Stranger',
  ]);
  stranger = profiles.pop()!;
  // Forty later arrivals push them all off the first page of the list.
  await addPeople(server.owner, 40);
  for (const [index, profile] of profiles.entries()) {
    const { id } = await user.collection('customers').create({ profile, matchmaker: mia });
    clients[NAMES[index]] = { profile, customer: id };
  }
  for (const { profile, customer } of [clients.Anna, clients.Berta, clients.Cora]) {
    await user.collection('profiles').update(profile, { photos: new File([readFileSync(PHOTO)], 'me.png') });
    await user.collection('suggestions').create({ customer, candidate: ben });
  }
  // The first installation loses a file, and has to get over that by itself.
  let installations = 0;
  link.refuse(({ url }) => {
    if (url === '/sw.js') installations += 1;
    return installations === 1 && url!.startsWith('/payloads/');
  });
  tablet = await setUpTablet(link.url, user);
  expect(installations).toBeGreaterThan(1);
});
beforeEach(async () => {
  link.mend();
  await tablet.page.goto(link.url);
  if (!(await tablet.page.evaluate(() => localStorage.getItem('pocketbase_auth')))) await signIn();
  await waitForConnection(tablet.page);
  await tablet.holds('Ben Sample', ...NAMES.map((name) => `${name} plays the cello`));
});
afterAll(() => Promise.all([tablet.scrap(), link.stop(), server.stop()]));

const sees = (text: string | RegExp) => tablet.page.getByText(text).first().waitFor();
const notesOnServer = async (profile: string) =>
  (
    await server.owner.collection('notes').getFullList({ filter: `profile = "${profile}"`, sort: '@rowid' })
  ).map(({ text }) => text);
const allSent = () => tablet.page.getByTestId('outbox').waitFor({ state: 'detached', timeout: 100_000 });

async function signIn() {
  await tablet.page.getByLabel('Email or username').fill('mia@example.com');
  await tablet.page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await press(tablet.page, 'Sign in');
}

async function goOffline() {
  link.cut();
  await waitForConnection(tablet.page, 'reconnecting');
}

async function edit(profile: string, label: string, text: string) {
  await tablet.go(`/library/profiles?open=${profile}&show=edit`);
  await tablet.page.getByLabel(label, { exact: true }).fill(text);
  await press(tablet.page, 'Save');
  await tablet.page.waitForURL((url) => url.searchParams.get('show') !== 'edit');
}

test('Chromium finds the app installable, and the worker leaves the API and the dashboard alone', async () => {
  const devTools = await tablet.page.context().newCDPSession(tablet.page);
  expect((await devTools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const tab = await tablet.page.context().newPage();
  const answeredByWorker = [];
  for (const address of ['/api/health', '/_/', '/cockpit']) {
    answeredByWorker.push((await tab.goto(link.url + address, { waitUntil: 'commit' }))!.fromServiceWorker());
  }
  // Chromium can ignore a request to close a tab whose page has only just committed.
  await tab.waitForLoadState();
  await tab.close();
  expect(answeredByWorker).toEqual([false, false, true]);
});

test('a cold start without a network shows what was stored, with its age, and says what was not', async () => {
  const anna = clients.Anna.profile;
  const [newest] = await addPeople(server.owner, ['Newest Sample']);
  const { head, totals } = await server.snapshot();
  await tablet.go('/library/profiles');
  // The event and the list both bring the name, and a copy may be made between the two.
  await eventually(async () => {
    const [{ log, windows }] = (await tablet.stored('copies')) as OfflineCopy[];
    expect(log.cursor!.seq).toBeGreaterThanOrEqual(head);
    expect(Object.values(windows).flatMap(({ ids }) => ids)).toContain(newest);
  });
  await eventually(async () => {
    const files = await tablet.stored('files', 'getAllKeys');
    expect(files.filter((key) => String(key).includes(anna))).toHaveLength(2);
  });
  await tablet.switchOff();
  link.cut();

  await tablet.switchOn('/cockpit');
  expect(await totalsOn(tablet.page)).toMatchObject({ profiles: totals.profiles });
  await sees(/This data is .* old/);
  await tablet.go('/livefeed');
  await tablet.page.getByTestId('feed-row').first().waitFor();
  await tablet.go('/library/profiles');
  await sees('Newest Sample');

  // None of these three was ever opened on this tablet.
  await tablet.go('/library/suggestions');
  await sees('Ben Sample');
  await sees('Only what is stored on this device is listed.');
  await tablet.go(`/library/profiles?open=${anna}`);
  await sees('Plays the cello');
  await tablet.page.locator('[role=dialog] img[src^="blob:"]').first().waitFor();
  await tablet.go(`/library/profiles?open=${stranger}`);
  await sees('This was never stored on this device.');
});

test('a customer’s page opens for the first time offline, and takes a call', async () => {
  const berta = clients.Berta.profile;
  link.intercept(502);
  await tablet.page.reload();
  await waitForConnection(tablet.page, 'reconnecting');
  await tablet.go(`/person?id=${berta}`);
  await sees('Berta plays the cello');
  await tablet.page.getByRole('region', { name: 'Open pitches' }).getByText('Ben Sample').waitFor();
  await tablet.page.getByLabel('A call, a note or a task').fill('Rang from the train');
  await press(tablet.page, 'Log call');
  await tablet.page.getByRole('region', { name: 'Timeline' }).getByText('Rang from the train').waitFor();
  link.mend();
  await eventually(async () => expect(await notesOnServer(berta)).toContain('Rang from the train'));
});

test('behind a proxy’s 502 or a captive portal the app starts from the device, and stays signed in', async () => {
  const anna = clients.Anna.profile;
  await tablet.go(`/library/profiles?open=${anna}`);
  for (const status of [502, 200, 403]) {
    link.intercept(status);
    await tablet.page.reload();
    await waitForConnection(tablet.page, 'reconnecting');
    await sees('Anna plays the cello');
  }
  link.mend();
  await waitForConnection(tablet.page);
});

test('200 mixed writes survive closing the browser and arrive once, though replies are lost', async () => {
  const cora = clients.Cora.profile;
  const { head } = await server.snapshot();
  await goOffline();
  for (let count = 1; count <= 4; count += 1) {
    await tablet.go('/library/profiles?new=1');
    await tablet.page.getByLabel('Name', { exact: true }).fill(`Walk-in ${count}`);
    await press(tablet.page, 'Save');
    await tablet.page.waitForURL((url) => !url.searchParams.has('new'));
    await edit(cora, 'Occupation', `Job ${count}`);
  }
  await tablet.go(`/library/profiles?open=${cora}&show=photos`);
  await tablet.page.locator('input[type=file]').setInputFiles([PHOTO, PHOTO]);
  await tablet.page.locator('[aria-label=Photos] img[src^="blob:"]').nth(2).waitFor();
  await tablet.go(notesOf(cora));
  const kept = [];
  for (let count = 1; count <= 180; count += 1) {
    const text = `Note ${count}`;
    await tablet.writeNote(text);
    // The form is cleared before the note is listed, so the first note may still be the one before.
    const note = tablet.page
      .getByRole('listitem')
      .filter({ has: tablet.page.getByText(text, { exact: true }) });
    if (count % 18 === 0) await press(note, 'Delete this note');
    else kept.push(text);
  }
  await sees('200 unsent');
  await tablet.switchOff();

  const seen = new Set<unknown>();
  link.mend();
  link.loseReplies(({ headers }) => {
    const isFirstTry = headers['idempotency-key'] !== undefined && !seen.has(headers['idempotency-key']);
    return isFirstTry && seen.add(headers['idempotency-key']).size % 8 === 1;
  });
  await tablet.switchOn('/library/profiles');
  await eventually(() => expect(seen.size).toBeGreaterThan(0));
  await eventually(async () => expect(await tablet.stored('outbox')).toHaveLength(0), 100_000);

  expect(await notesOnServer(cora)).toEqual(kept);
  const profile = await server.owner.collection('profiles').getOne(cora);
  expect([profile.occupation, profile.photos.length]).toEqual(['Job 4', 3]);
  expect(await eventsAfter(server.owner, head)).toHaveLength(200);
}, 400_000);

test('a conflict waits for review with its text, and the writes behind it go on', async () => {
  const dana = clients.Dana.profile;
  await goOffline();
  await edit(dana, 'Occupation', 'Cellist');
  await tablet.go(notesOf(dana));
  await tablet.writeNote('Behind the conflict');
  await server.owner.collection('profiles').update(dana, { occupation: 'Judge' });
  link.mend();
  await eventually(async () => expect(await notesOnServer(dana)).toContain('Behind the conflict'));

  await tablet.go('/');
  await press(tablet.page, '1 to review');
  await sees('Theirs: Judge');
  expect(await tablet.page.getByLabel('Occupation').inputValue()).toBe('Cellist');
  await press(tablet.page, 'Keep mine');
  await allSent();
  expect((await server.owner.collection('profiles').getOne(dana)).occupation).toBe('Cellist');
});

test('a pass that meets a colleague’s like shows both, and lets her choose', async () => {
  const { profile: edda, customer } = clients.Edda;
  const [cleo] = await addPeople(server.owner, ['Cleo Sample']);
  await server.owner.collection('suggestions').create({ customer, candidate: cleo });
  await tablet.go(`/library/profiles?open=${edda}&show=answers`);
  const answer = tablet.page.getByRole('group', { name: 'Answer of Edda Sample about Cleo Sample' });
  await answer.waitFor();
  await goOffline();
  await press(answer, 'Pass');
  await sees('This is kept on this device');
  const like = await server.owner
    .collection('swipes')
    .create({ swiper: edda, target: cleo, decision: 'like' });
  link.mend();

  await tablet.go('/');
  await press(tablet.page, '1 to review');
  await sees(/Theirs: like/i);
  await press(tablet.page, 'Keep mine');
  await allSent();
  expect((await server.owner.collection('swipes').getOne(like.id)).decision).toBe('pass');
});

test('keeping mine in a conflict does not undo a withdrawal of consent', async () => {
  const fay = clients.Fay.profile;
  await goOffline();
  await tablet.go(`/library/profiles?open=${fay}&show=edit`);
  await tablet.page.getByLabel('Occupation').fill('Baker');
  await press(tablet.page, 'Record consent to marketing');
  await press(tablet.page, 'Save');
  await tablet.page.waitForURL((url) => url.searchParams.get('show') !== 'edit');
  const withdrawal = { purpose: 'sharing', given: false, at: toInstant(Date.now()), source: 'by phone' };
  await server.owner.collection('profiles').update(fay, { occupation: 'Pilot', consent: [withdrawal] });
  link.mend();

  await tablet.go('/');
  await press(tablet.page, '1 to review');
  await press(tablet.page, 'Keep mine');
  await allSent();
  expect(await server.owner.collection('profiles').getOne(fay)).toMatchObject({
    occupation: 'Baker',
    consent: [withdrawal, { purpose: 'marketing', given: true }],
  });
});

test('someone added offline opens at once for notes, and is listed by name', async () => {
  await goOffline();
  await tablet.go('/library/profiles?new=1');
  await tablet.page.getByLabel('Name', { exact: true }).fill('Nora Sample');
  await press(tablet.page, 'Save');
  await tablet.page.getByRole('dialog', { name: 'Nora Sample' }).getByRole('link', { name: 'Notes' }).click();
  await sees('No notes yet');
  await tablet.go('/library/profiles');
  await tablet.page.getByRole('table').getByRole('link', { name: 'Nora Sample' }).waitFor();
  link.mend();
  await allSent();
});

test('an answer given offline on the home page shows, and is not asked for again', async () => {
  const consent = [{ purpose: 'sharing', given: true, at: toInstant(Date.now()), source: 'by phone' }];
  const [candidate] = await addPeople(server.owner, [{ name: 'Karl Sample', consent }]);
  await server.owner
    .collection('suggestions')
    .create({ customer: clients.Gina.customer, candidate, status: 'sent' });
  await tablet.go('/?show=all');
  const answers = tablet.page.getByRole('region', { name: 'Answers outstanding' });
  await answers.getByRole('button', { name: 'Yes' }).waitFor();
  await goOffline();
  await press(answers, 'Yes');
  await answers.getByText('Like').waitFor();
  expect(await answers.getByRole('button').count()).toBe(0);
  link.mend();
  await allSent();
});

test('with storage full, a note goes straight to the server, or stays in its form with the reason', async () => {
  const hedi = clients.Hedi.profile;
  // Chromium remembers for a while how much room there was, so the limit is set before the app starts.
  await tablet.switchOff();
  await tablet.switchOn('/config.json');
  const devTools = await tablet.page.context().newCDPSession(tablet.page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: link.url, quotaSize: 1 });
  await tablet.page.goto(link.url + notesOf(hedi));
  await tablet.writeNote('Past the outbox');
  expect(await notesOnServer(hedi)).toContain('Past the outbox');

  await goOffline();
  await tablet.page.getByLabel('New note').fill('No room for this');
  await press(tablet.page, 'Save note');
  await sees(/device’s storage is full/);
  expect(await tablet.page.getByLabel('New note').inputValue()).toBe('No room for this');
  // The limit ends with the browser.
  await tablet.switchOff();
  await tablet.switchOn('/config.json');
});

test('a sign-in that ends pauses the outbox until the same account is back', async () => {
  const ines = clients.Ines.profile;
  await tablet.go(notesOf(ines));
  await tablet.page.getByLabel('New note').waitFor();
  await goOffline();
  await tablet.writeNote('Typed before the sign-in ended');
  const users = server.owner.collection('users');
  for (const disabled of [true, false]) await users.update(mia, { disabled });
  link.mend();
  await tablet.page.waitForURL(/login/);
  await eventually(async () => expect(await tablet.stored('copies')).toEqual([]));
  expect(await tablet.stored('outbox')).toHaveLength(1);

  await signIn();
  await eventually(async () => expect(await notesOnServer(ines)).toContain('Typed before the sign-in ended'));
});

test('signing out warns of unsent work, and then leaves nothing on the device', async () => {
  const jana = clients.Jana.profile;
  await tablet.go(notesOf(jana));
  await goOffline();
  await tablet.writeNote('Never sent');
  await tablet.page.getByLabel('New note').fill('Half a thought');
  await tablet.go('/');
  await press(tablet.page, 'Account');
  await press(tablet.page, 'Sign out');
  await sees('Signing out deletes 1 unsent change and 1 unsaved form from this device');
  await press(tablet.page, 'Delete and sign out');
  await tablet.page.waitForURL(/login/);
  for (const store of ['outbox', 'drafts', 'copies', 'files']) {
    await eventually(async () => expect(await tablet.stored(store)).toEqual([]));
  }
  const cached = await tablet.page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });
  expect(cached.length).toBeGreaterThan(10);
  expect(cached.filter((url) => url.includes('/api/'))).toEqual([]);
});
