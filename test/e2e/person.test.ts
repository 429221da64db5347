import type PocketBase from 'pocketbase';
import { interviewLink, personLink, workbenchLink } from '@/ui/navigation/links';
import { closeBrowser, leaveApp, openPage, waitForConnection } from '../support/browser';
import { choose, press, seeText } from '../support/calls';
import { act, addMatch, addPackage, day } from '../support/desk';
import { eventually } from '../support/eventually';
import { consent, turning } from '../support/ranking';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let mia: PocketBase;
let page: Awaited<ReturnType<typeof openPage>>;
let classic: string;

beforeAll(async () => {
  server = await startServer();
  mia = await server.addUser('matchmaker', 'Mia Sample');
  classic = (await addPackage(server.owner)).id;
  page = await openPage(`${server.url}/config.json`, { as: mia });
});
beforeEach(async () => {
  await page.goto(server.url);
  await waitForConnection(page);
});
afterEach(async () => {
  await leaveApp(page);
  expect(page.problems.splice(0)).toEqual([]);
});
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

const records = (name: string) => mia.collection(name);
const visit = (address: string) => page.evaluate((to) => history.pushState(null, '', to), address);
const region = (name: string) => page.getByRole('region', { name, exact: true });
const highlight = (label: string) => page.locator(`dt:text-is("${label}") + dd`);
const rowsAbout = (name: string, profile: string) =>
  records(name).getFullList({ filter: `profile = "${profile}"`, sort: 'created' });
const expectProfile = (id: string, values: object) =>
  eventually(async () => expect(await records('profiles').getOne(id)).toMatchObject(values));

/** A customer of Mia's who has had one date, has another booked, and has been told about a third man. */
async function addClient(name: string, phone = '') {
  const common = { city: 'Berlin', consent: consent(), smoking: 'no' };
  const man = { ...common, gender: 'man', seeking: ['woman'], birthDate: turning(41) };
  const preferences = [
    { criterion: 'age', weight: 'must', min: 36, max: 46 },
    { criterion: 'smoking', weight: 'must', anyOf: ['no'] },
  ];
  const [client, ben, carl, dan] = await addPeople(server.owner, [
    { ...common, name, phone, gender: 'woman', seeking: ['man'], birthDate: turning(39), preferences },
    ...['Ben', 'Carl', 'Dan'].map((given) => ({ ...man, name: `${given} Sample` })),
  ]);
  const sale = {
    profile: client,
    package: classic,
    matchmaker: mia.authStore.record!.id,
    startsOn: day(-30),
  };
  const { customer } = await act(mia, 'sell', sale);
  const met = await addMatch(server.owner, client, ben);
  await met.update({ stage: 'introduced' });
  await met.update({ stage: 'met' });
  await records('feedback').create({ match: met.id, profile: ben, verdict: 'keen', comment: 'Time flew' });
  const booked = await addMatch(server.owner, client, carl);
  await booked.update({ stage: 'introduced' });
  await booked.update({ dateAt: `${day(3)} 17:00:00.000Z`, datePlace: 'Harbour café' });
  await records('suggestions').create({ customer, candidate: dan, status: 'sent' });
  return { client, customer, ben, carl, dan, met };
}

test('a matchmaker answers a client’s phone call from her page alone', async () => {
  const { client, dan } = await addClient('Anna Sample', '+49 30 901820');
  await records('notes').create({ profile: client, text: 'Prefers evenings' });
  await mia.send('/api/matchdeck/messages/send', {
    method: 'POST',
    body: {
      kind: 'link',
      profile: client,
      draft: { subject: 'Your date', text: 'See {link}', delivery: 'hand' },
    },
  });
  await page.keyboard.press('Control+k');
  await page.getByLabel('Search everyone').fill('901820');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1, name: 'Anna Sample' }).waitFor();
  const address = server.url + personLink(client);
  expect(page.url()).toBe(address);

  // "How many do I have left? Where do I meet Carl? What did Ben say? What did I ask for?"
  await seeText(highlight('Owed'), '4 of 6');
  await seeText(highlight('Term'), /\d+ days left/);
  await highlight('Next date').waitFor();
  await seeText(region('Matches'), 'Harbour café');
  await seeText(region('Matches'), 'Time flew');
  await seeText(region('Looking for'), '36 to 46');
  for (const words of [
    'Prefers evenings',
    'Your date',
    'Met Ben Sample',
    'Date booked with Carl Sample',
    '6 introductions granted',
  ])
    await seeText(region('Timeline'), words);

  // "Ben was not for me, I would like to meet Dan, and I have a new job."
  await press(region('Matches'), 'Feedback from Anna Sample');
  await choose(page, 'Wants to meet again', 'Not keen');
  await press(page.getByRole('dialog'), 'Save');
  await seeText(region('Timeline'), 'Not keen after the date with Ben Sample');
  await press(region('Open pitches'), 'Yes');
  await seeText(region('Timeline'), 'Said yes to Dan Sample');
  await press(page, 'Add: Occupation');
  await page.keyboard.type('Architect');
  await page.keyboard.press('Enter');
  await expectProfile(client, { occupation: 'Architect' });

  const box = page.getByLabel('A call, a note or a task');
  await box.fill('Happy so far');
  await press(page, 'Log call');
  await eventually(async () => expect(await box.inputValue()).toBe(''));
  await box.fill('Ask Dan');
  await press(page, 'Add task');
  await seeText(region('Tasks'), 'Ask Dan');
  await eventually(async () => {
    expect((await rowsAbout('notes', client)).at(-1)).toMatchObject({ kind: 'call', text: 'Happy so far' });
    expect(await rowsAbout('tasks', client)).toMatchObject([{ title: 'Ask Dan', due: day() }]);
  });
  await records('swipes').getFirstListItem(`swiper = "${client}" && target = "${dan}" && decision = "like"`);
  expect(page.url()).toBe(address);
});

test('an edit in place is checked, and Escape drops it', async () => {
  const [member] = await addPeople(server.owner, [{ name: 'Olga Sample', heightCm: 170 }]);
  await visit(personLink(member));
  await press(page, /^Height/);
  await page.getByLabel('Height').fill('17');
  await page.keyboard.press('Enter');
  await page.locator('input[aria-invalid=true]').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Height 170/ }).waitFor();
});

test('the interview names no other member, and saves the form with its notes', async () => {
  const [other] = await addPeople(server.owner, [{ name: 'Xaver Sample', phone: '+49 30 901821' }]);
  const [member] = await addPeople(server.owner, [
    { name: 'Ida Sample', phone: '+49 30 901821', neverIntroduce: [other] },
  ]);
  await records('notes').create({ profile: member, text: 'Was married to Xaver' });
  await visit(interviewLink(member));
  await page.getByLabel('Notes').fill('Wants to sail');
  await page.getByLabel('Occupation').fill('Vet');
  expect(await page.locator('body').innerText()).not.toContain('Xaver');
  await press(page, 'Save');
  await seeText(region('Timeline'), 'Wants to sail');
  await expectProfile(member, { occupation: 'Vet', neverIntroduce: [other] });
});

test('the workbench marks what became of a candidate, beside the latest feedback', async () => {
  const { client, customer, dan, met } = await addClient('Bea Sample');
  await records('feedback').create({
    match: met.id,
    profile: client,
    verdict: 'unsure',
    comment: 'Too quiet',
  });
  await visit(workbenchLink(customer));
  await seeText(region('Latest feedback'), 'Too quiet');
  await seeText(region('Queue'), 'Dan Sample');
  expect(await region('Queue').innerText()).not.toMatch(/must|Dating/);
  await records('profiles').update(dan, { smoking: 'yes' });
  await seeText(region('Queue'), 'Breaks a must');
  const elsewhere = await addMatch(server.owner, dan, (await addPeople(server.owner, 1))[0]);
  await elsewhere.update({ stage: 'introduced' });
  await elsewhere.update({ stage: 'met' });
  await seeText(region('Queue'), 'Dating');
});

test('a relationship offers to pause both', async () => {
  const { client, ben } = await addClient('Cleo Sample');
  await visit(personLink(ben));
  await press(region('Matches'), 'Update');
  await press(region('Matches'), 'Relationship');
  await press(page.getByRole('dialog'), 'Pause both');
  for (const id of [client, ben]) await expectProfile(id, { status: 'paused', availability: 'relationship' });
});
