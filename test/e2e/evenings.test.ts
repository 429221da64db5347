import type { Page } from 'playwright-core';
import { closeBrowser, closePages, openPage, waitForConnection } from '../support/browser';
import { addEvening, sampleGuest } from '../support/evenings';
import { eventually } from '../support/eventually';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;

beforeAll(async () => void (server = await startServer()));
afterEach(closePages);
afterAll(() => closeBrowser().then(server.stop));

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const press = (where: Pick<Page, 'getByRole'>, name: string) =>
  where.getByRole('button', { name, exact: true }).click();

test('an evening runs through a walk-in, a leaver, cut links and a restart', async () => {
  const people = [
    sampleGuest('Anna', 'woman'),
    sampleGuest('Clara', 'woman'),
    sampleGuest('Ben', 'man'),
    sampleGuest('Hugo', 'man'),
  ];
  const evening = await addEvening(server, people, {}, 'booked');
  const host = await openPage(`${server.url}/evenings?open=${evening.id}`, {
    as: server.owner,
    viewport: { width: 820, height: 1180 },
  });
  const wall = await openPage(`${server.url}/cockpit`, { as: await server.addDisplay() });
  const [anna, clara, ben] = await Promise.all(
    [0, 1, 2].map((place) => openPage(`${server.url}/scorecard#${evening.secrets[place]}`, PHONE)),
  );
  const tab = (name: string) =>
    host.getByRole('navigation', { name: 'Parts of the evening' }).getByRole('link', { name }).click();
  const row = (name: string) => host.getByRole('listitem', { name: `${name} Sample` });
  const seats = async () => (await evening.read('overview')).seats;
  const here = (count: number) =>
    eventually(async () =>
      expect(
        await server.owner
          .collection('attendees')
          .getFullList({ filter: `evening = "${evening.id}" && status = "arrived"` }),
      ).toHaveLength(count),
    );
  async function startRound(round: number) {
    await tab('Rounds');
    await press(host, `Start round ${round}`);
    await wall.getByRole('heading', { name: `Round ${round}` }).waitFor();
    await anna.getByText(`Round ${round}`, { exact: true }).waitFor();
  }
  const answer = (phone: Page, number: number, word: string) =>
    press(phone.getByRole('group', { name: `Number ${number}` }), word);

  // The door has no Wi-Fi.
  await row('Anna').waitFor();
  await waitForConnection(host);
  await host.context().setOffline(true);
  for (const name of ['Anna', 'Clara', 'Ben', 'Hugo']) {
    await press(row(name), 'Check in');
    await row(name).getByText('Here', { exact: true }).waitFor();
  }
  await host.context().setOffline(false);
  await here(4);

  await startRound(1);
  const table = (await seats()).find(({ a, b }) => [a, b].includes(evening.profiles[0])).table;
  await anna.getByRole('heading', { name: `Table ${table}` }).waitFor();
  await press(host, 'Pause');
  await wall.getByText('Paused').waitFor();
  await startRound(2);

  // An answer given without a connection outlives a restart of the server.
  await anna.context().setOffline(true);
  await answer(anna, 3, 'Yes');
  await anna.getByText('kept on this phone').waitFor();
  await server.kill();
  await server.restart();
  await anna.context().setOffline(false);
  await anna.getByText('All saved').waitFor();
  await answer(ben, 1, 'No');
  await answer(ben, 1, 'Yes');
  await answer(clara, 3, 'Yes');

  await tab('Guests');
  await press(row('Clara'), 'More');
  await host.getByRole('menuitem', { name: 'Has left' }).click();
  await waitForConnection(host);
  await host.context().setOffline(true);
  await host.locator('[data-testid=connection-state]:not([data-state=connected])').waitFor();
  await press(host, 'Walk-in');
  const form = host.getByRole('dialog');
  await form.getByLabel('Full name').fill('Emil Sample');
  for (const [label, option] of [
    ['Gender', 'Man'],
    ['Would like to meet', 'Women'],
  ]) {
    await form.getByLabel(label).click();
    await host.getByTitle(option, { exact: true }).click();
  }
  await form.getByLabel('Full name').click();
  await form.getByRole('checkbox').check();
  await form.getByLabel('Full name').press('Enter');
  await row('Emil').getByText('5', { exact: true }).waitFor();
  await press(row('Emil'), 'Show their code');
  const code = await host.getByRole('dialog').locator('pre').innerText();
  await host.keyboard.press('Escape');
  await host.context().setOffline(false);
  const card = await eventually(() => evening.phone(0, 'view', { secret: code.split('#')[1] }));
  expect(card.number).toBe(5);
  await here(4);
  await startRound(3);
  expect(await wall.getByRole('list', { name: 'Tables' }).innerText()).toMatch(/^Table \d\s+1 \+ 5$/);
  expect(await wall.locator('body').innerText()).not.toMatch(/Anna|Sample|like|match/i);

  // Emil has a paper card.
  await answer(anna, 5, 'Yes');
  await tab('Cards');
  await host.getByRole('button', { name: '5 about 1: no answer' }).press('y');
  await host.getByRole('button', { name: '1 about 5: yes' }).waitFor();
  await tab('Rounds');
  await press(host, 'Close the cards');
  await anna.getByText('The cards are closed.').waitFor();
  await tab('Results');
  await host.locator('[data-testid=evening-matches][data-value="2"]').waitFor();
  expect(await anna.locator('body').innerText()).not.toContain(people[2].email);
  await press(host, 'Preview and release');
  await press(host, 'Release and tell 5 guests');
  await anna.getByRole('link', { name: people[2].email }).waitFor();
  await clara.getByText('no mutual match this time').waitFor();
  await wall.getByTestId('total-matches').waitFor();
  expect([host, wall, anna, clara, ben].flatMap(({ problems }) => problems)).toEqual([]);
});

test('an evening is planned, and a stranger signs up for it, and someone from the pool walks in', async () => {
  const host = await openPage(`${server.url}/evenings`, { as: server.owner });
  await press(host, 'Plan an evening');
  await host.getByLabel('Name', { exact: true }).fill('Winter <b>evening</b>');
  await host.getByLabel('Day').fill(`01/15/${new Date().getFullYear() + 2}`);
  await host.getByLabel('Name', { exact: true }).press('Enter');
  await host.getByRole('link', { name: 'Winter <b>evening</b>' }).click();
  await press(host, 'Sign-up page');
  const phone = await openPage(await host.getByRole('dialog').locator('pre').innerText(), PHONE);
  const typed = {
    'Full name': 'Nora Sample',
    'First name': 'Nora',
    'Date of birth': '1990-04-02',
    Email: 'nora@example.com',
  };
  for (const [label, text] of Object.entries(typed))
    await phone.getByLabel(label, { exact: true }).fill(text);
  for (const label of ['A woman', 'Men', /^I agree/]) await phone.getByLabel(label, { exact: true }).check();
  expect(await phone.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe('light');
  await press(phone, 'Sign me up');
  await phone.getByText('We have your sign-up').waitFor();
  await host.keyboard.press('Escape');
  await host
    .getByRole('listitem', { name: 'Nora Sample' })
    .getByRole('button', { name: 'Check in' })
    .waitFor();

  const [known] = await addPeople(server.owner, [sampleGuest('Wilma', 'woman')]);
  await press(host, 'Walk-in');
  await host.getByLabel('Full name').fill('wilma sample');
  await press(host, 'Same person: check in');
  await host.getByRole('listitem', { name: 'Wilma Sample' }).getByText('2', { exact: true }).waitFor();
  const listed = await eventually(() =>
    server.owner.collection('attendees').getFirstListItem(`profile = "${known}"`),
  );
  expect(listed).toMatchObject({ status: 'arrived', number: 2 });
});

test('a chosen display that is revoked can be taken off the evening', async () => {
  const display = (await server.addDisplay()).authStore.record!.id;
  const evening = await addEvening(server, [], { displays: [display] });
  const host = await openPage(`${server.url}/evenings?open=${evening.id}&show=rounds`, { as: server.owner });
  await host.getByLabel('Displays in the room').waitFor();
  await server.owner.collection('displays').delete(display);
  await host.getByText('A revoked display').waitFor();
  await host.getByLabel('Displays in the room').press('Backspace');
  await eventually(async () =>
    expect((await server.owner.collection('evenings').getOne(evening.id)).displays).toEqual([]),
  );
});
