import type { Page } from 'playwright-core';
import { closeBrowser, holdRequest, leaveApp, openPage, waitForConnection } from '../support/browser';
import { press } from '../support/calls';
import { eventually } from '../support/eventually';
import { addAnnaAndSuitors, askPair } from '../support/ranking';
import { addPeople, deleteRows, eventsAfter } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let cast: Awaited<ReturnType<typeof addAnnaAndSuitors>>;
let page: Awaited<ReturnType<typeof openPage>>;

beforeAll(async () => {
  server = await startServer();
  page = await openPage(`${server.url}/config.json`, { as: server.owner });
});
// The ranking looks at the whole pool, so each test gets a new one.
beforeEach(async () => {
  cast = await addAnnaAndSuitors(server.owner);
  await addPeople(server.owner, ['Imported Sample']);
  await page.goto(`${server.url}/library/suggestions`);
});
afterEach(async () => {
  await leaveApp(page);
  await deleteRows(server.owner, 'profiles');
  expect(page.problems.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

const region = (name: string, on: Page = page) => on.getByRole('region', { name, exact: true });
const dialog = () => page.getByRole('dialog');

const expectListed = (title: string, names: string[]) =>
  eventually(async () => {
    const listed = await region(title).locator('bdi').allTextContents();
    expect(listed.map((name) => name.split(' ')[0]).sort()).toEqual(names);
  });

async function pick(label: string, typed: string, name: string) {
  await page.getByRole('combobox', { name: label }).fill(typed);
  await page.getByRole('option', { name }).click();
}

async function openWorkbench() {
  await pick('Find candidates for a customer', 'anna', 'Anna Sample');
  await expectListed('Best candidates', ['Ben', 'Georg', 'Hans']);
}

async function compare(name: string) {
  await region('Best candidates').getByRole('link', { name }).click();
  await region('Comparison').getByRole('link', { name }).waitFor();
}

test('a prospect learns how many fit and which must costs most, and no name', async () => {
  await page.getByRole('button', { name: 'Pool check' }).click();
  await pick('Start from a profile', 'anna', 'Anna Sample');
  await press(dialog(), 'Check');
  const outcome = dialog().getByRole('status');
  await outcome.getByText('4 of 8 active people fit both ways').waitFor();
  await outcome.getByText('Their own must on smoking costs most: 2 people').waitFor();
  expect(await outcome.textContent()).not.toContain('Sample');

  await dialog().getByRole('textbox', { name: 'Age', exact: true }).fill('38');
  await press(dialog(), 'Check');
  await outcome.getByText('5 of 8').waitFor();
  await press(dialog(), 'Close');
});

test('Anna is offered Ben with reasons both ways, Georg is marked, and nobody who is ruled out', async () => {
  await openWorkbench();
  expect(page.url()).toContain(`for=${cast.customers.anna}`);
  await region('What Anna will think').getByText('Ben is 41, as Anna asks').waitFor();
  await region('What Ben will think').getByText('Anna is 39, as Ben asks').waitFor();
  const marked = region('Best candidates').getByRole('link').filter({ hasText: 'Ask' });
  expect(await marked.locator('bdi').allTextContents()).toEqual(['Georg Sample']);
});

test('Carl, found by a note, is ruled out by his limit of 38 until a reason is given', async () => {
  await openWorkbench();
  await server.owner.collection('notes').create({ profile: cast.carl, text: 'Plays the bassoon' });
  await pick('Why not someone else?', 'bassoon', 'Carl Sample');
  await page.getByText('Not eligible. Carl must have someone who is 28 to 38; Anna is 39.').waitFor();
  const { head } = await server.snapshot();
  await press(region('Comparison'), 'Shortlist');
  expect(await dialog().getByRole('button', { name: 'Shortlist' }).isDisabled()).toBe(true);
  await dialog().getByLabel('Reason for overriding').fill('He said 39 is fine');
  await press(dialog(), 'Shortlist');
  await expectListed('Queue', ['Carl']);
  await eventually(async () =>
    expect(await eventsAfter(server.owner, head)).toMatchObject([
      { data: { override: 'He said 39 is fine' } },
    ]),
  );
});

test('shortlisting, dismissing and undoing survive a reload, and a colleague is warned', async () => {
  await openWorkbench();
  const url = `${server.url}/library/suggestions?for=${cast.customers.ida}&with=${cast.ben}`;
  const colleague = await openPage(url, { as: await server.addUser('matchmaker') });
  await region('What Ben will think', colleague).waitFor();

  await compare('Ben Sample');
  await press(region('Comparison'), 'Shortlist');
  // The queue pushes the candidates down as it appears.
  await expectListed('Queue', ['Ben']);
  for (const name of ['Georg', 'Hans']) {
    await compare(`${name} Sample`);
    await press(region('Comparison'), 'Dismiss');
    await region('Answered or dismissed').getByText(name).waitFor();
  }
  await page.getByText('Dismissed Hans for Anna').getByRole('button', { name: 'Undo' }).click();
  await expectListed('Best candidates', ['Hans']);
  await page.reload();
  await expectListed('Queue', ['Ben']);
  await expectListed('Best candidates', ['Hans']);
  await expectListed('Answered or dismissed', ['Georg']);

  await colleague.getByText(/Ben has an open proposal to Anna Sample, shortlisted/).waitFor();
  await colleague.context().close();
});

test('the ranking and the reasons are asked for again once the server has a write, and only then', async () => {
  await openWorkbench();
  await waitForConnection(page);
  await compare('Hans Sample');
  const hans = region('What Hans will think');
  await hans.locator('data').waitFor();
  const asked: string[] = [];
  page.on('request', (request) =>
    asked.push(...(/(candidates|pair)(?=\?|$)/.exec(request.url())?.slice(1) ?? [])),
  );

  const writes = '**/swipes/records';
  const release = await holdRequest(page, writes);

  await Promise.all([page.waitForRequest(writes), press(hans, 'Pass')]);
  await hans.getByRole('button', { name: 'Pass', pressed: true }).waitFor();
  expect(asked).toEqual([]);
  release();
  await page.getByText('Not eligible.').waitFor();
  await expectListed('Best candidates', ['Ben', 'Georg']);
  expect(asked.sort()).toEqual(['candidates', 'pair']);

  await press(hans, 'Why?');
  await page.getByRole('menuitem', { name: 'Lifestyle' }).click();
  const swipes = server.owner.collection('swipes');
  const pass = await eventually(() =>
    swipes.getFirstListItem(`swiper = "${cast.hans}" && target = "${cast.anna}" && reason = "Lifestyle"`),
  );

  // A colleague's change counts as much as one's own.
  await swipes.delete(pass.id);
  await expectListed('Best candidates', ['Ben', 'Georg', 'Hans']);
});

test('Ben says yes, is pitched, and Anna accepts', async () => {
  await openWorkbench();
  await compare('Ben Sample');
  await press(region('Comparison'), 'Shortlist');
  await region('Queue').getByRole('link', { name: 'Ben Sample' }).click();
  await press(region('What Ben will think'), 'Like');
  await region('What Ben will think').getByText('Ben likes Anna').waitFor();
  const profiles = server.owner.collection('profiles');
  await profiles.update(cast.ben, { bio: 'I sail. My budget is 8k.' });
  await press(region('Comparison'), 'Pitch');
  await dialog().waitFor();
  await profiles.update(cast.anna, { status: 'paused' });
  const warning = dialog().getByText(/is paused, so Ben.* will not be shown/);
  await warning.waitFor();
  await profiles.update(cast.anna, { status: 'active' });
  await warning.waitFor({ state: 'detached' });
  const card = dialog().getByRole('article', { name: 'Ben' });
  expect(await card.innerText()).toBe('Ben, 41');
  await press(region('What Anna gets'), 'Use as a draft');
  await card.getByText('My budget').waitFor();
  await region('What Anna gets').getByLabel('Summary').fill('Sails.');
  await press(dialog(), 'Pitch');
  await region('Queue').getByText('Sent').waitFor();
  await eventually(async () => expect((await profiles.getOne(cast.ben)).summary).toBe('Sails.'));
  await press(region('What Anna will think'), 'Like');
  await region('Answered or dismissed').getByText('Accepted').waitFor();
});

test('a customer who is due is offered without typing', async () => {
  await openWorkbench();
  await page.getByRole('link', { name: 'All suggestions' }).click();
  await page.getByRole('combobox', { name: 'Find candidates for a customer' }).click();
  await page.getByRole('option', { name: 'Ida Sample 7 days overdue' }).click();
  await page.waitForURL(new RegExp(`for=${cast.customers.ida}`));
});

test('one action fills the queues, and another records consent', async () => {
  await page.getByRole('button', { name: 'Fill the queues' }).click();
  await press(dialog(), 'Fill');
  await dialog().getByText('Made 6 suggestions for 2 customers.').waitFor();
  await press(dialog(), 'Done');

  await page.getByRole('button', { name: '1 without consent' }).click();
  await dialog().getByLabel('Where they gave it').fill('Paper form');
  await press(dialog(), 'Record for 1 person');
  await dialog().getByText('Recorded for 1 person.').waitFor();
  const { id } = await server.owner.collection('profiles').getFirstListItem('name = "Imported Sample"');
  expect((await askPair(server.owner, cast.anna, id)).eligible).toBe(true);
});
