import type { Page } from 'playwright-core';
import { HOUR_MS, toInstant } from '@/domain/time';
import { closeBrowser, expectServerTotals, leaveApp, openPage, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { addPool, suggest } from '../support/guests';
import { PIXEL } from '../support/pixel';
import { consent, turning } from '../support/ranking';
import { deleteRows, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

let server: TestServer;
let desk: Awaited<ReturnType<typeof openPage>>;

beforeAll(async () => {
  server = await startServer();
  desk = await openPage(`${server.url}/config.json`, { as: server.owner, hasTouch: true });
});
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});
beforeEach(() => desk.goto(server.url));
afterEach(async () => {
  await leaveApp(desk);
  await deleteRows(server.owner, 'profiles');
  expect(desk.problems.splice(0)).toEqual([]);
});

const visit = (path: string) => desk.evaluate(`history.pushState(null, '', ${JSON.stringify(path)})`);
const button = (name: string, page: Page = desk) => page.getByRole('button', { name, exact: true });
const card = (name: string, page: Page = desk) => page.getByRole('article', { name, exact: true });
const swipesOf = (swiper: string) =>
  server.owner.collection('swipes').getFullList({ filter: `swiper = "${swiper}"`, sort: 'created' });

async function dragByFinger(name: string, byPx: number) {
  await card(name).waitFor();
  const { x, y } = (await card(name).boundingBox())!;
  const screen = await desk.context().newCDPSession(desk);
  const at = (share: number) => [{ x: x + 100 + share * byPx, y: y + 100 }];
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.5, 1])
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** A guest's phone, and every address on the API that it asks for. */
async function openPhone(address: string) {
  const page = await openPage(`${server.url}/config.json`, PHONE);
  const asked = new Set<string>();
  page.on(
    'request',
    (request) => request.url().includes('/api/') && asked.add(request.url().replace(/.*\/api\//, '')),
  );
  await page.goto(address);
  return Object.assign(page, { asked });
}

test('Anna gets her link and taps yes twice: one match, which the wall and the feed show', async () => {
  const { owner } = server;
  const [anna, ben] = await addPool(owner, ['Anna', 'Ben']);
  await owner.collection('profiles').update(ben, { photos: new File([PIXEL], 'sample.png') });
  await owner.collection('notes').create({ profile: ben, text: 'A private note' });
  await suggest(owner, anna, [ben]);
  await swipe(owner, ben, anna);

  await visit(`/library/profiles?open=${anna}&show=link`);
  await button('Make a link').click();
  await desk.getByLabel('QR code of the link').first().waitFor();
  const address = await desk.getByRole('figure', { name: 'Link' }).locator('pre').innerText();
  await visit('/cockpit');

  const phone = await openPhone(address);
  await card('Ben', phone).locator('img').waitFor();
  expect(await card('Ben', phone).innerText()).toMatch(/^Ben, 39\s+Ben plays the <b>cello<\/b>\.$/);
  expect(await phone.content()).not.toMatch(/Surname|private\.example|5550199|private note|detective/);
  await button('No, thanks', phone).click();
  const { y, height } = (await button('Send my no', phone).boundingBox())!;
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  await button('Back', phone).click();
  await button('Yes, let’s meet', phone).dblclick();
  await phone.getByText('Nothing is waiting for you').waitFor();
  await eventually(async () =>
    expect(await swipesOf(anna)).toMatchObject([{ target: ben, decision: 'like', source: 'link' }]),
  );
  const [match, ...others] = await owner.collection('matches').getFullList();
  expect(others).toEqual([]);
  await expectServerTotals(desk, server);
  await visit('/livefeed');
  await desk.getByTestId('feed-row').filter({ hasText: 'matched' }).waitFor();

  const [introducedAt, dateAt] = [3, 2].map((hours) => toInstant(Date.now() - hours * HOUR_MS));
  await owner.collection('matches').update(match.id, { stage: 'date set', introducedAt, dateAt });
  await phone.reload();
  await button('Keen', phone).click();
  await button('Send', phone).click();
  await phone.getByText('Nothing is waiting for you').waitFor();
  await eventually(async () =>
    expect(await owner.collection('feedback').getFullList()).toMatchObject([
      { profile: anna, verdict: 'keen' },
    ]),
  );

  await visit(`/library/profiles?open=${anna}&show=link`);
  await button('Revoke').click();
  await desk.getByText('The link no longer works').waitFor();
  await eventually(async () => expect(await owner.collection('links').getFullList()).toEqual([]));
  await phone.reload();
  await phone.getByText('This link is no longer valid').waitFor();
  expect([...phone.asked].sort()).toEqual(
    ['brand', 'link/answer', 'link/feedback', 'link/photo', 'link/view'].map((route) => `matchdeck/${route}`),
  );
  expect(phone.problems).toEqual([]);
  await phone.context().close();
});

test('pass seven cards, like one, reload: none returns', async () => {
  const names = ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Fe', 'Gil', 'Hal', 'Ike'];
  const [ida, ...candidates] = await addPool(server.owner, ['Ida', ...names]);
  await suggest(server.owner, ida, candidates, 'proposed');
  await swipe(server.owner, candidates[7], ida);
  await visit(`/deck?profile=${ida}`);

  await card('Al').hover();
  await desk.mouse.down();
  await desk.mouse.move(200, 300, { steps: 3 });
  await desk.mouse.up();
  await button('Lifestyle').click();
  await dragByFinger('Bo', 40);
  await dragByFinger('Bo', 200);
  await desk.getByText('You liked Bo.').waitFor();
  await button('Undo').click();
  for (const name of names.slice(1, 7)) {
    await card(name).waitFor();
    await desk.keyboard.press('ArrowLeft');
  }
  await card('Hal').waitFor();
  await desk.keyboard.press('ArrowRight');
  await desk.getByText('Hal said yes too').waitFor();

  await desk.reload();
  await card('Ike').waitFor();
  await desk.getByText('1 to go').waitFor();
  await eventually(async () => {
    const swipes = await swipesOf(ida);
    expect(swipes.map(({ target }) => target)).toEqual(candidates.slice(0, 8));
    expect(swipes.map(({ decision }) => decision)).toEqual([...Array(7).fill('pass'), 'like']);
    expect(swipes[0]).toMatchObject({ reason: 'Lifestyle', source: 'deck' });
  });
});

test('a deck that was never opened works offline, undo included', async () => {
  // A page that is still open could ask for the rows too, and its reply would pass for the new page's.
  await leaveApp(desk);
  const [jo, kai, leo] = await addPool(server.owner, ['Jo', 'Kai', 'Leo']);
  await suggest(server.owner, jo, [kai, leo], 'proposed');
  await swipe(server.owner, kai, jo);
  const packed = desk.waitForResponse(
    (reply) =>
      /"collection":"profiles"/.test(reply.request().postData() ?? '') &&
      reply.request().postData()!.includes(leo),
  );
  await desk.goto(server.url);
  await (await packed).finished();
  await waitForConnection(desk);
  await server.kill();
  await waitForConnection(desk, 'reconnecting');

  await visit(`/deck?profile=${jo}`);
  await card('Kai').waitFor();
  await button('Pass').dblclick();
  await card('Leo').waitFor();
  await button('Undo').click();
  await card('Kai').waitFor();
  await button('Like').click();
  await desk.getByText('Offline, 3 unsent').waitFor();

  await server.restart();
  await desk.getByText('Kai said yes too').waitFor();
  await eventually(async () => expect(await swipesOf(jo)).toMatchObject([{ target: kai, decision: 'like' }]));
});

test('a device that is handed over shows only the cards that may be shared, until the PIN or a sign-out', async () => {
  const [mia, ole] = await addPool(server.owner, ['Mia', 'Ole']);
  const [shy] = await addPool(server.owner, ['Shy'], { consent: consent(true, ['matchmaking']) });
  await suggest(server.owner, mia, [shy, ole], 'proposed');
  const deck = `/deck?profile=${mia}`;
  const enter = async (pin: string, again?: string, page: Page = desk) => {
    await page.getByLabel('Staff PIN').fill(pin);
    if (again) await page.getByLabel('Once more').fill(again);
    await page.keyboard.press('Enter');
  };
  const isLocked = async (page: Page = desk) => {
    await card('Ole', page).waitFor();
    await eventually(() => expect(page.url()).toBe(server.url + deck));
  };
  const otherTab = await desk.context().newPage();
  await otherTab.goto(`${server.url}/library/profiles`);
  await visit('/library/profiles');
  await visit(deck);
  await card('Shy').waitFor();
  await button('Hand over').click();
  await desk.getByLabel('Staff PIN').and(desk.locator(':focus')).waitFor();
  await enter('24681357', '24681375');
  await desk.getByText('The two PINs differ.').waitFor();
  await enter('24681357', '24681357');
  await isLocked();
  await isLocked(otherTab);
  await otherTab.close();
  expect(await desk.evaluate(`localStorage['app-state']`)).not.toContain('24681357');

  await desk.evaluate(
    'new Promise((done) => { addEventListener("popstate", () => done()); history.back(); })',
  );
  await isLocked();
  await visit(`/deck?profile=${ole}`);
  await isLocked();
  await desk.goto(`${server.url}/library/customers`);
  await isLocked();

  await button('Staff').click();
  await enter('1111');
  await desk.getByText('Wrong PIN.').waitFor();
  await enter('24681357');
  await card('Shy').waitFor();

  const forgetful = await openPage(server.url + deck, { as: server.owner });
  await button('Hand over', forgetful).click();
  await enter('1234', '1234', forgetful);
  for (const name of ['Staff', 'Forgot the PIN?', 'Sign out']) await button(name, forgetful).click();
  await forgetful.waitForURL(/\/login/);
  await eventually(async () =>
    expect(await forgetful.evaluate(`localStorage['app-state']`)).not.toContain('pinHash'),
  );
  await forgetful.context().close();
});

test('someone applies on a phone, and enters the pool only when staff accept', async () => {
  await visit('/applications');
  await desk.getByRole('switch', { name: 'Take applications' }).click();
  await eventually(async () =>
    expect(await server.guest.send('/api/matchdeck/join', {})).toMatchObject({ open: true }),
  );

  const phone = await openPhone(`${server.url}/join`);
  await phone.getByLabel('Full name').fill('Nora Applicant');
  await phone.getByLabel('First name', { exact: true }).fill('Nora');
  await phone.getByLabel('Email').fill('nora@applicant.example');
  await phone.getByLabel('Date of birth').fill(turning(17));
  await phone.getByLabel('A woman').check();
  await phone.getByLabel('Men', { exact: true }).check();
  await phone.getByLabel('keeps these details').check();
  await button('Send my application', phone).click();
  await phone.getByRole('alert').getByText('18 or older').waitFor();
  await phone.getByLabel('Date of birth').fill(turning(30));
  await button('Send my application', phone).click();
  await phone.getByText('Thank you').waitFor();
  expect([[...phone.asked].sort(), phone.problems]).toEqual([['matchdeck/brand', 'matchdeck/join'], []]);

  const nora = () => server.owner.collection('profiles').getFullList({ filter: 'name = "Nora Applicant"' });
  await button('Accept').waitFor();
  expect(await nora()).toEqual([]);
  await button('Accept').click();
  await desk.getByText('Nobody is waiting').waitFor();
  await eventually(async () =>
    expect(await nora()).toMatchObject([
      { cardName: 'Nora', gender: 'woman', seeking: ['man'], consent: [{ purpose: 'matchmaking' }] },
    ]),
  );
});
