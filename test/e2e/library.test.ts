import { source as axeSource } from 'axe-core';
import type { Locator } from 'playwright-core';
import { closeBrowser, holdRequest, leaveApp, openPage, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { PIXEL } from '../support/pixel';
import { addPeople, deleteRows } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let maria: TestServer['owner'];
let page: Awaited<ReturnType<typeof openPage>>;
let elodie: string, anna: string, ben: string;

beforeAll(async () => {
  server = await startServer();
  maria = await server.addUser('matchmaker', 'Maria Sample');
  await records('agency').update('agency000000001', { phoneRegion: 'DE' });
  page = await openPage(`${server.url}/config.json`, {
    as: server.owner,
    timezoneId: 'Pacific/Auckland',
  });
});
beforeEach(async () => {
  [elodie, anna, ben] = (await addPeople(server.owner, [
    { name: 'Élodie Müller', phone: '+49 171 234-56 78', gender: 'woman', custom: { 'Star sign': 'Leo' } },
    { name: 'Anna Sample', gender: 'woman', custom: { 'Star sign': 'Leo' } },
    { name: 'Ben Sample', gender: 'man' },
  ])) as [string, string, string];
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${server.url}/library/profiles`);
  await waitForConnection(page);
});
afterEach(async () => {
  await leaveApp(page);
  await deleteRows(server.owner, 'profiles');
  expect(page.problems.splice(0)).toEqual([]);
});
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

const records = (collection: string) => server.owner.collection(collection);
const visit = (to: string) => page.evaluate((url) => history.pushState(null, '', url), to);
const button = (name: string, within: Pick<Locator, 'getByRole'> = page) =>
  within.getByRole('button', { name, exact: true });
const field = (label: string) => page.getByLabel(label, { exact: true });
const offered = (text: string) =>
  page.locator(`.ant-select-dropdown:not(.ant-select-dropdown-hidden) [title="${text}"]`).click();
const expectStored = (id: string, values: object) =>
  eventually(async () => expect(await records('profiles').getOne(id)).toMatchObject(values));
const expectNames = (names: string[]) =>
  eventually(async () =>
    expect((await page.locator('main tbody bdi').allTextContents()).sort()).toEqual(names),
  );

/** Both taps land before the server has heard of the first. */
async function doubleTap(name: string, writes: string) {
  const send = await holdRequest(page, writes);
  await button(name).dblclick();
  send();
}

async function expectAccessible() {
  await page.evaluate(axeSource);
  const findings = await page.evaluate(`axe.run().then(({ violations }) => violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => id + ': ' + nodes[0].html))`);
  expect(findings).toEqual([]);
}

test('a caller is found by the end of her number or her name, with her last note and balance', async () => {
  const { id: customer } = await records('customers').create({ profile: elodie, status: 'active' });
  await records('ledger').create({ customer, kind: 'granted', count: 6, reason: 'Sample package' });
  await visit(`/library/profiles?open=${elodie}&show=notes`);
  await field('New note').fill('Plays the cello');
  await button('Save note').click();
  await page.getByRole('list', { name: 'Notes' }).getByText('Plays the cello').waitFor();
  await eventually(() => records('notes').getFirstListItem(''));
  await visit('/library/swipes');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url()));
  await page.keyboard.press('Control+k');
  for (const text of ['345678', 'MÜLLER', 'muller elodie', 'cello']) {
    await field('Search everyone').fill('nobody');
    await page.getByText('Nobody found.').waitFor();
    await field('Search everyone').fill(text);
    expect(await page.getByRole('option').textContent()).toMatch(
      /Élodie Müller.*6 of 6 owed.*Plays the cello/,
    );
  }
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1, name: 'Élodie Müller' }).waitFor();
  expect(urls.filter((url) => /345678|ller|cello/i.test(url))).toEqual([]);
});

test('a new profile is checked, warned about, outlives a reload, and keeps its birth date across the date line', async () => {
  await visit('/library/profiles?new=1');
  await field('Name').fill('Clara Sample');
  await field('Phone').fill('0171/2345678');
  await field('Birth date').fill('13/40/1973');
  await page.getByText('has the same phone number').waitFor();
  await button('Save').click();
  await page.getByText('Must be a date that exists, written MM/DD/YYYY.').waitFor();
  await field('Birth date').fill('11/1/1973');
  await field('City').fill('koln');
  await offered('Köln, Germany');
  await field('Add a must or a wish').click();
  await offered('Age');
  await field('Age from').fill('45');
  await button('Record consent to matchmaking').click();
  await field('How they told you').fill('at the interview');
  await expectAccessible();

  // The draft is written to the device, and read back, while the form is already on screen.
  await eventually(async () =>
    expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).toContain(
      'at the interview',
    ),
  );
  await page.reload();
  await eventually(async () => expect(await field('Birth date').inputValue()).toBe('11/01/1973'));
  await button('Save').click();
  await page.getByRole('dialog', { name: 'Clara Sample' }).waitFor();
  const id = new URL(page.url()).searchParams.get('open')!;
  await expectStored(id, {
    birthDate: '1973-11-01',
    phone: '+49 171 2345678',
    city: 'Köln',
    location: { lat: expect.closeTo(50.9, 0), lon: expect.closeTo(7, 0) },
    preferences: [{ criterion: 'age', weight: 2, min: 45 }],
    consent: [{ purpose: 'matchmaking', given: true, source: 'at the interview' }],
  });

  const west = await openPage(`${page.url()}&show=edit`, { as: maria, timezoneId: 'America/Los_Angeles' });
  expect(await west.getByLabel('Birth date').inputValue()).toBe('11/01/1973');
  await west.getByLabel('Occupation').fill('Vet');
  await button('Save', west).click();
  await expectStored(id, { birthDate: '1973-11-01', occupation: 'Vet' });
  await west.context().close();
});

test('two editors keep both their fields, and the second settles the same field', async () => {
  const edit = `/library/profiles?open=${ben}&show=edit`;
  await visit(edit);
  await page.getByRole('dialog', { name: 'Ben Sample' }).waitFor();
  await field('Phone').fill('111');
  await field('Star sign').fill('Aries');
  await maria.collection('profiles').update(ben, { city: 'Bonn', custom: { Pets: 'dog' } });
  await button('Save').click();
  await expectStored(ben, { phone: '111', city: 'Bonn', custom: { 'Star sign': 'Aries', Pets: 'dog' } });

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await field('Phone').fill('222');
  await field('Occupation').fill('Baker');
  await field('Height').fill('180');
  await maria.collection('profiles').update(ben, { phone: '333', occupation: 'Cook' });
  await button('Save').click();
  await page.getByRole('radio', { name: 'Theirs 333' }).check();
  await page.getByRole('radio', { name: 'Yours Baker' }).check();
  await button('Save with these').click();
  await expectStored(ben, { phone: '333', occupation: 'Baker', heightCm: 180 });

  await page.getByRole('link', { name: 'History' }).click();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Maria Sample' })
    .filter({ hasText: /111.*333/ })
    .waitFor();
});

test('a yes is logged on someone’s behalf in two taps, costs no credit, and can be undone', async () => {
  const { id: customer } = await records('customers').create({ profile: anna, status: 'active' });
  await records('suggestions').create({ customer, candidate: ben });
  await visit(`/library/profiles?open=${ben}`);
  await page.getByRole('link', { name: 'Answers', exact: true }).click();
  await button('Like').click();
  await page.getByRole('list', { name: 'Latest answers' }).getByText('Anna Sample').waitFor();
  await eventually(async () =>
    expect(await records('swipes').getFullList()).toMatchObject([
      {
        swiper: ben,
        target: anna,
        decision: 'like',
        source: 'desk',
        enteredBy: server.owner.authStore.record!.id,
      },
    ]),
  );
  expect((await records('customers').getOne(customer)).used).toBe(0);
  const deletions: string[] = [];
  page.on('request', (request) => request.method() === 'DELETE' && deletions.push(request.url()));
  await doubleTap('Undo', '**/swipes/records/*');
  await eventually(async () => expect(await records('swipes').getFullList()).toEqual([]));

  // Writes are sent in order, so a second undo would have gone before this one.
  await button('Like').and(page.locator('[aria-pressed="false"]')).waitFor();
  await button('Pass').click();
  await eventually(() => records('swipes').getFirstListItem('decision = "pass"'));
  expect(deletions).toHaveLength(1);
});

test('photos are scaled down, reordered, and shown in the avatar', async () => {
  const draw = (width: number) =>
    page.evaluate(
      (side) =>
        Object.assign(document.createElement('canvas'), { width: side, height: side / 2 }).toDataURL(),
      width,
    );
  const png = async (width: number) => Buffer.from((await draw(width)).split(',')[1]!, 'base64');
  await visit(`/library/profiles?open=${anna}&show=photos`);
  await page.locator('input[type=file]').setInputFiles([
    { name: 'Anna.png', mimeType: 'image/png', buffer: await png(3200) },
    { name: 'cv.png', mimeType: 'image/png', buffer: Buffer.from('text') },
    { name: 'small.png', mimeType: 'image/png', buffer: await png(200) },
  ]);
  await page.getByText('cv.png was not added').waitFor();
  await expectStored(anna, { photos: [expect.any(String), expect.any(String)] });
  const stored = await records('profiles').getOne(anna);
  const url = server.owner.files.getURL(stored, stored.photos[0], {
    token: await server.owner.files.getToken(),
  });
  expect(
    await page.evaluate(
      async (address) => (await createImageBitmap(await (await fetch(address)).blob())).width,
      url,
    ),
  ).toBe(1600);
  await page.getByRole('list', { name: 'Photos' }).locator('img').nth(1).waitFor();
  await button('Move later').first().click();
  await expectStored(anna, { photos: [stored.photos[1], stored.photos[0]] });
  await page.locator('main tbody img').waitFor();
});

test('a filter on an imported field is saved as a view with its columns, and acted on in bulk', async () => {
  await visit('/library/profiles');
  await button('Filters').click();
  await button('Star sign').click();
  await page.getByRole('checkbox', { name: 'Leo' }).click();
  await expectNames(['Anna Sample', 'Élodie Müller']);
  await button('Columns').click();
  await page.getByRole('checkbox', { name: 'Star sign' }).check();
  await button('Views').click();
  await field('Name of the view').fill('Lions');
  await doubleTap('Save view', '**/savedViews/records*');
  // The answer closes the panel, even one that has been opened again.
  await field('Name of the view').waitFor({ state: 'hidden' });
  await button('Remove the filter Star sign').click();
  await field('Search profiles').fill('ben');
  await expectNames(['Ben Sample']);
  expect(new URL(page.url()).search).toBe('');
  await field('Search profiles').fill('');
  await button('Views').click();
  await page.getByRole('link', { name: 'Lions' }).click();
  await expectNames(['Anna Sample', 'Élodie Müller']);
  expect(await page.getByRole('cell', { name: 'Leo' }).count()).toBe(2);

  await field('Select all on this page').check();
  expect(await field('Select Anna Sample').isChecked()).toBe(true);
  await button('Set status').click();
  await page.getByRole('menuitem', { name: 'Paused' }).click();
  await Promise.all([expectStored(anna, { status: 'paused' }), expectStored(elodie, { status: 'paused' })]);
  await expectStored(ben, { status: 'active' });
  expect(await records('savedViews').getFullList()).toMatchObject([{ name: 'Lions' }]);
});

test('deleting says exactly what goes', async () => {
  const { id: customer } = await records('customers').create({ profile: anna, status: 'active' });
  await records('suggestions').create({ customer, candidate: ben });
  await records('profiles').update(anna, {
    photos: ['one.png', 'two.png'].map((name) => new File([PIXEL], name)),
  });
  await visit(`/library/profiles?open=${anna}`);
  await button('Delete').click();
  await page
    .getByText('This also deletes 2 photos, 1 suggestion and 1 customer record with its ledger.')
    .waitFor();
  const answer = await holdRequest(page, `**/profiles/records/${anna}*`);
  await button('Delete 1 profile').click();
  await expectNames(['Ben Sample', 'Élodie Müller']);

  // The late answer leaves alone someone who has moved on.
  await visit('/library/profiles?status=active');
  answer();
  await page.getByText('Deleted 1 profile').waitFor();
  expect(page.url()).toMatch(/status=active$/);
});

test('cards can be sorted, tagged all at once, and filtered by the new tag', async () => {
  await visit('/library/profiles?view=cards');
  await button('Sort').click();
  await page.getByRole('group', { name: 'Sort' }).getByRole('link', { name: 'Name' }).click();
  await eventually(async () =>
    expect(await page.getByRole('list', { name: 'Profiles' }).locator('bdi').allTextContents()).toEqual([
      'Anna Sample',
      'Ben Sample',
      'Élodie Müller',
    ]),
  );
  await page.keyboard.press('Escape');
  await field('Select all on this page').check();
  await page.getByRole('toolbar', { name: 'Selection' }).getByText('3 profiles selected').waitFor();
  await button('Tags').click();
  await field('Tag').fill('gala');
  await field('Tag').blur();
  await button('Add tag').click();
  await page.getByText('Tagged 3 profiles').waitFor();

  await button('Filters').click();
  await button('Tag').click();
  await page.getByRole('checkbox', { name: 'gala' }).click();
  await page.waitForURL(/gala/);
  await page.keyboard.press('Escape');
});

test('on a phone, a row shows its status without scrolling sideways', async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit('/library/profiles');
  await page.getByRole('row', { name: 'Ben Sample' }).getByText('Active').waitFor();
  expect(await page.getByRole('table').evaluate((table) => table.scrollWidth)).toBeLessThan(390);
});

test.each([1280, 820])('at %i px, the usual columns of every list fit', async (width) => {
  await page.setViewportSize({ width, height: 800 });
  for (const list of ['Profiles', 'Customers', 'Suggestions', 'Swipes', 'Matches']) {
    await visit(`/library/${list.toLowerCase()}`);
    const hiddenPx = await page
      .getByRole('table', { name: list })
      .evaluate((table) => table.scrollWidth - table.parentElement!.clientWidth);
    expect([list, hiddenPx]).toEqual([list, 0]);
  }
});

test.each(['Filters', 'Columns', 'Views'])('on a phone, the panel of %s is all on screen', async (name) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await button(name).click();
  const panel = page.getByRole('group', { name, exact: true });
  await eventually(async () => {
    const { x, width } = (await panel.boundingBox())!;
    expect([x >= 0, x + width <= 390]).toEqual([true, true]);
  });
  await panel.press('Escape');
  await panel.waitFor({ state: 'hidden' });
});

test('on a phone, the open tab of a record is in view', async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(`/library/profiles?open=${ben}&show=history`);
  await eventually(async () => {
    const { x, width } = (await page.getByRole('link', { name: 'History' }).boundingBox())!;
    expect(x + width).toBeLessThanOrEqual(390);
  });
});

test('a viewer reads a record and is offered no way to change it', async () => {
  await records('profiles').update(ben, { occupation: 'Baker' });
  const viewer = await openPage(`${server.url}/library/profiles?open=${ben}&show=edit`, {
    as: await server.addUser('viewer'),
  });
  await viewer.getByRole('dialog').getByText('Baker').waitFor();
  expect(await viewer.getByText(/^(Edit|Save|Delete|New profile|Make a customer)$/).count()).toBe(0);
  expect(await viewer.getByRole('checkbox').count()).toBe(0);
  await viewer.context().close();
});
