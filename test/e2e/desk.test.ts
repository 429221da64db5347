import { readFileSync } from 'node:fs';
import type { Locator } from 'playwright-core';
import { HOUR_MS, toInstant } from '@/domain/time';
import { fromWallClockMs } from '@/domain/zonedTime';
import { recordLink } from '@/ui/navigation/links';
import { closeBrowser, leaveApp, openPage } from '../support/browser';
import { press } from '../support/calls';
import { addCustomer, addMatch, addPackage, day } from '../support/desk';
import { eventually } from '../support/eventually';
import { consent } from '../support/ranking';
import { addPeople, deleteRows } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';

let server: TestServer;
let page: Awaited<ReturnType<typeof openPage>>;

beforeAll(async () => {
  server = await startServer();
  // The screen is far from the agency, whose clock must win.
  page = await openPage(`${server.url}/config.json`, {
    as: server.owner,
    timezoneId: 'America/Los_Angeles',
    hasTouch: true,
  });
});
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});
beforeEach(() => page.goto(server.url));
// Home counts the whole agency, so each test starts with an empty one.
afterEach(async () => {
  await leaveApp(page);
  await deleteRows(server.owner, 'profiles');
  await deleteRows(server.admin, 'packages');
  expect(page.problems.splice(0)).toEqual([]);
});

const create = (collection: string, values: object) => server.owner.collection(collection).create(values);
const customer = async (name: string, sale: { package?: string; [term: string]: unknown } = {}) =>
  addCustomer(server.owner, `${name} Sample`, {
    ...sale,
    package: sale.package ?? (await addPackage(server.owner)).id,
  });
const evening = (days: number) => toInstant(fromWallClockMs(Date.parse(day(days)) + 19 * HOUR_MS, TIME_ZONE));
const shown = (days: number) => day(days).replace(/(\d+)-(\d+)-(\d+)/, '$2/$3/$1');

const visit = (path: string) => page.evaluate(`history.pushState(null, '', ${JSON.stringify(path)})`);
const region = (name: string) => page.getByRole('region', { name, exact: true });
const dialog = (name: string) => page.getByRole('dialog', { name, exact: true });
/** Home stays while the next page's code loads, and has buttons and links of the same names. */
const drawer = () => page.getByRole('dialog');
const expectRecord = (record: { read(): Promise<object> }, values: object) =>
  eventually(async () => expect(await record.read()).toMatchObject(values));
const expectCount = (key: string, count: number) =>
  page.locator(`[data-testid=count-${key}][value="${count}"]`).waitFor();

async function choose(form: Locator, label: string, option: string) {
  await form.getByLabel(label, { exact: true }).click();
  await page.locator(`.ant-select-item-option[title="${option}"]:visible`).last().click();
}

async function save(form: Locator) {
  await press(form, 'Save');
  await form.waitFor({ state: 'detached' });
}

async function addOverdueAnna() {
  const anna = await customer('Anna', { startsOn: day(-70) });
  await create('ledger', {
    customer: anna.id,
    kind: 'used',
    count: 3,
    date: day(-28),
    reason: 'Earlier introductions',
  });
  return anna;
}

async function addIdaAtRisk(sale: object = {}) {
  const ida = await customer('Ida', { startsOn: day(-162), ...sale });
  await create('ledger', {
    customer: ida.id,
    kind: 'used',
    count: 2,
    date: day(-5),
    reason: 'Earlier introductions',
  });
  return ida;
}

async function addLastNightsDate() {
  const clara = await customer('Clara', { startsOn: day(-10) });
  const hugo = await customer('Hugo', { startsOn: day(-10) });
  const match = await addMatch(server.owner, clara.profile, hugo.profile);
  await match.update({ introducedAt: evening(-4), dateAt: evening(-1), stage: 'date set' });
  return match;
}

test('an empty agency is led to its first package and its first sale', async () => {
  await page.getByRole('link', { name: 'Add a package' }).click();
  await press(page, 'Add a package');
  await dialog('Add a package').getByLabel('Name').fill('Classic');
  await save(dialog('Add a package'));
  await region('Classic').getByText('One every 21 days').waitFor();
  await eventually(() => server.owner.collection('packages').getFirstListItem(''));

  const [profile] = await addPeople(server.owner, ['Paula Sample']);
  await visit(`/library/customers?new=${profile}`);
  const sale = dialog('Sell a package');
  await choose(sale, 'Package', 'Classic');
  await sale.getByRole('checkbox').check();
  await sale.getByText(`They will be owed 6, until ${shown(182)}`).waitFor();
  await save(sale);
  await region('At a glance').getByText('6 of 6').waitFor();
  await eventually(async () =>
    expect(await server.owner.collection('customers').getFullList()).toMatchObject([
      { profile, status: 'active', owed: 6 },
    ]),
  );
  expect((await server.owner.collection('profiles').getOne(profile!)).consent[0]).toMatchObject({
    purpose: 'matchmaking',
    given: true,
  });
});

test('home lists who is overdue, at risk and to be heard from, and each count equals its list', async () => {
  await Promise.all([addOverdueAnna(), addIdaAtRisk(), addLastNightsDate()]);

  const lists = [
    ['overdue', 'Overdue for an introduction', /Anna Sample.*7 days overdue/],
    ['risk', 'At risk', /Ida Sample.*4 owed, 20 days left/],
    ['ending', 'Contracts ending', /Ida Sample/],
    ['feedback', 'Feedback due', /(Clara.*Hugo|Hugo.*Clara)/],
  ] as const;
  for (const [key, title, line] of lists) {
    await visit('/');
    // Home was open while the rows were made, and may still show a count of one from halfway through.
    await eventually(async () =>
      expect(await region(title).getByRole('listitem').allTextContents()).toEqual([
        expect.stringMatching(line),
      ]),
    );
    await expectCount(key, 1);
    await region(title).getByRole('link', { name: 'All 1' }).click();
    await eventually(async () =>
      expect(await page.locator('tbody tr').allTextContents()).toEqual([
        expect.stringMatching(line.source.match(/[A-Z]\w+/)![0]),
      ]),
    );
  }
  await visit('/?show=mine');
  await expectCount('overdue', 0);
});

test('two keen sides, one heard on home and one in the match, make a second date', async () => {
  const lastNight = await addLastNightsDate();
  await visit('/');
  await press(page.getByRole('group', { name: 'Feedback from Clara Sample' }), 'Keen');
  await expectRecord(lastNight, { stage: 'met' });
  await visit(`/library/matches?open=${lastNight.id}`);
  await press(page, 'Feedback from Hugo Sample');
  const form = dialog('Feedback from Hugo Sample');
  await choose(form, 'Wants to meet again', 'Keen');
  await form.getByLabel('In their words').fill('A <b>lovely</b> evening');
  await save(form);
  await region('So far').getByText('Second date').waitFor();
  await region('Feedback').getByText('A <b>lovely</b> evening').waitFor();
  await eventually(async () =>
    expect(await server.owner.collection('feedback').getFullList()).toHaveLength(2),
  );
});

test('a task and an answer are dealt with on home', async () => {
  const [hugo, ida] = await Promise.all([customer('Hugo'), customer('Ida')]);
  const [candidate] = await addPeople(server.owner, [{ name: 'Georg Sample', consent: consent() }]);
  await create('suggestions', { customer: hugo.id, candidate, status: 'sent' });
  await visit('/library/customers');
  await page.getByRole('row', { name: 'Hugo Sample' }).getByRole('link', { name: 'Open' }).click();
  await press(page, 'Add a task');
  await dialog('Add a task').getByLabel('What to do').and(page.locator(':focus')).fill('Call back');
  await save(dialog('Add a task'));
  await server.owner
    .collection('customers')
    .update(hugo.id, { matchmaker: server.owner.authStore.record!.id });
  const another = await create('suggestions', { customer: ida.id, candidate, status: 'sent' });
  await visit('/?show=mine');
  await region('Answers outstanding').getByRole('link', { name: 'All 1' }).click();
  await eventually(async () =>
    expect(await page.locator('tbody tr').allTextContents()).toEqual([expect.stringContaining('Hugo')]),
  );
  await server.owner.collection('suggestions').delete(another.id);

  await visit('/');
  await expectCount('answers', 1);
  await region('Tasks').getByLabel('Call back').click();
  await press(region('Answers outstanding'), 'Yes');
  await Promise.all([expectCount('tasks', 0), expectCount('answers', 0)]);
  await eventually(async () =>
    expect(await server.owner.collection('swipes').getFirstListItem(`target = "${candidate}"`)).toMatchObject(
      {
        swiper: hugo.profile,
        decision: 'like',
      },
    ),
  );
});

test('a hold of 30 days moves the term by 30', async () => {
  const clara = await customer('Clara', { startsOn: day(-10) });
  await visit(`/library/customers?open=${clara.id}`);
  await press(page, 'Put on hold');
  await dialog('Put on hold').getByLabel('Back on').fill(shown(30));
  await save(dialog('Put on hold'));
  await region('Contract')
    .getByText(`until ${shown(30)}`)
    .waitFor();
  await expectRecord(clara, { status: 'on hold', termEnd: day(202), nextDue: '' });
});

test('releasing contacts uses Anna’s credit, and a booking is in the agency’s time', async () => {
  const anna = await addOverdueAnna();
  const [ben] = await addPeople(server.owner, [{ name: 'Ben Sample', email: 'ben@example.com' }]);
  const match = await addMatch(server.owner, anna.profile, ben!);
  await visit(`/library/matches?open=${match.id}`);
  await press(drawer(), 'Introduce');
  await press(dialog('Introduce them?'), 'Introduce');
  await press(page, 'Book a date');
  await dialog('Book a date').getByLabel('Day').fill(shown(3));
  await press(dialog('Book a date'), 'Book');
  await expectRecord(match, { stage: 'date set', dateAt: evening(3), feedbackDue: day(4) });
  expect(await anna.read()).toMatchObject({ used: 4, granted: 6, nextDue: day(21) });

  const download = page.waitForEvent('download');
  await press(region('The two').getByRole('listitem').filter({ hasText: 'Anna' }), 'Their calendar file');
  const file = readFileSync(await (await download).path(), 'utf8');
  expect(file).toContain(
    `DTSTART:${evening(3)
      .replace(' ', 'T')
      .replace(/[-:]|\.000/g, '')}`,
  );
  expect(file).toContain('Date with Ben');
  expect(file).not.toMatch(/Sample|example\.com/);
});

test('a returned credit is on the printed ledger, with its date and reason', async () => {
  // Anna is in the list behind the ledger, and must not be printed.
  const [ida] = await Promise.all([addIdaAtRisk(), customer('Anna')]);
  await visit(`/library/customers?open=${ida.id}&show=ledger`);
  await press(page, 'Return a credit');
  const form = dialog('Return a credit');
  await press(form, 'Save');
  await form.getByText('Must be given.').waitFor();
  await form.getByLabel('Reason').fill('No-show');
  await save(form);
  await region('Introductions').getByText('5 owed').waitFor();
  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  await page.emulateMedia({ media: 'screen' });
  expect(printed).toMatch(
    new RegExp(`Introductions for Ida Sample.*${shown(0)}\\s+No-show\\s+Returned \\+1\\s+5`, 's'),
  );
  expect(printed).not.toContain('Anna');
});

test('a renewal from the open contract adds to what is left', async () => {
  const classic = await addPackage(server.owner, { name: 'Classic' });
  const ida = await addIdaAtRisk({ package: classic.id });
  await visit(`/library/customers?open=${ida.id}`);
  await drawer().getByRole('link', { name: 'Renew' }).click();
  await save(dialog('Sell a package'));
  await expectRecord(ida, { package: classic.id, owed: 10, termEnd: day(202) });
});

test('ten customers move in one action, and the colleague’s screen follows', async () => {
  const [sick, well] = await Promise.all([
    server.addUser('matchmaker', 'Sick Sample'),
    server.addUser('matchmaker', 'Well Sample'),
  ]);
  const matchmaker = sick.authStore.record!.id;
  const sale = { package: (await addPackage(server.owner)).id, matchmaker, startsOn: day(-30) };
  await Promise.all(Array.from({ length: 10 }, (_, n) => customer(`Moved ${n}`, sale)));
  const theirs = await openPage(server.url, { as: well });
  await theirs.locator('[data-testid=count-overdue][value="0"]').waitFor();
  await visit(`/library/customers?matchmaker=${matchmaker}`);
  await eventually(async () => expect(await page.locator('tbody tr').count()).toBe(10));
  await page.getByLabel('Select all on this page').check();
  await press(page, 'Move to a matchmaker');
  await choose(dialog('Move 10 customers'), 'To', 'Well Sample');
  await save(dialog('Move 10 customers'));
  await theirs.locator('[data-testid=count-overdue][value="10"]').waitFor();
  await theirs.context().close();
});

test('suspending Kim takes the open proposal off home', async () => {
  const anna = await customer('Anna');
  const [kim] = await addPeople(server.owner, [{ name: 'Kim Sample', consent: consent() }]);
  const { id } = await create('suggestions', { customer: anna.id, candidate: kim, status: 'sent' });
  await visit('/');
  await expectCount('answers', 1);
  await server.owner.collection('profiles').update(kim!, { status: 'suspended' });
  await expectCount('answers', 0);
  expect((await server.owner.collection('suggestions').getOne(id)).status).toBe('withdrawn');
});

test('the board moves a card by touch, mouse and keyboard, and only where the rules allow', async () => {
  const onMeeting = await addPackage(server.owner, { creditRule: 'date held' });
  const { id: lena, profile: a } = await customer('Lena', { package: onMeeting.id });
  await create('holds', { customer: lena, endsOn: day(9) });
  const [b] = await addPeople(server.owner, ['Milo Sample']);
  const match = await addMatch(server.owner, a, b!);
  await visit(`/library/matches?view=board&person=${a}`);
  const handleIn = (stage: string) => region(stage).getByRole('button', { name: /^Move / });
  const dropping = (stage: string, state: string) =>
    region(stage)
      .and(page.locator(`[data-drop=${state}]`))
      .waitFor();
  const centreOf = async (target: Locator) => {
    const { x, y, width, height } = (await target.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };

  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await centreOf(region('Matched').getByRole('listitem')));
  await dropping('Met', 'closed');
  await touch('touchMove', await centreOf(region('Introduced')));
  await dropping('Introduced', 'over');
  await touch('touchEnd');
  await press(dialog('Introduce them?'), 'Introduce');
  await dialog('Introduce them?').waitFor({ state: 'detached' });

  await region('Introduced').getByRole('listitem').hover();
  await page.mouse.down();
  const { x, y } = await centreOf(region('Met'));
  await page.mouse.move(x, y, { steps: 4 });
  await dropping('Met', 'over');
  await page.mouse.up();
  await dialog('Have they met?')
    .getByText('is on hold, and is still charged once the date is held')
    .waitFor();
  await press(dialog('Have they met?'), 'They met');
  await dialog('Have they met?').waitFor({ state: 'detached' });

  await handleIn('Met').press('Space');
  await dropping('Met', 'over');
  for (const stage of ['Second date', 'Relationship', 'Ended']) {
    await page.keyboard.press('ArrowRight');
    await dropping(stage, 'over');
  }
  await page.keyboard.press('Space');
  await choose(dialog('End the match'), 'Reason', 'Distance');
  await save(dialog('End the match'));
  await expectRecord(match, { stage: 'ended', endedFrom: 'met', endReason: 'distance' });
});

test('calling a date off and a relationship can be undone', async () => {
  const [a, b] = await addPeople(server.owner, ['Una Sample', 'Veit Sample']);
  const match = await addMatch(server.owner, a!, b!);
  await match.update({ stage: 'introduced' });
  const { dateAt } = await match.update({ dateAt: `${day(-2)} 12:00:00.000Z`, datePlace: 'Harbour café' });
  await visit(recordLink('matches', match.id));
  async function pressAndUndo(name: string) {
    await page.getByRole('button', { name, exact: true }).click();
    await page.getByRole('button', { name: 'Undo', exact: true }).click();
    await page.getByRole('button', { name: 'Undo', exact: true }).waitFor({ state: 'detached' });
  }
  await pressAndUndo('Call off the date');
  await expectRecord(match, { stage: 'date set', dateAt, datePlace: 'Harbour café' });
  await match.update({ stage: 'met' });
  await pressAndUndo('Relationship');
  await expectRecord(match, { stage: 'met' });
});

test('the ticked matches end for one reason', async () => {
  const [nils, ...partners] = await addPeople(server.owner, ['Nils Sample', 'Olga Sample', 'Pia Sample']);
  const matches = await Promise.all(partners.map((partner) => addMatch(server.owner, nils!, partner)));
  await visit(`/library/matches?person=${nils}`);
  await eventually(async () => expect(await page.locator('tbody tr').count()).toBe(2));
  await page.getByLabel('Select all on this page').check();
  await press(page, 'End');
  await choose(dialog('End 2 matches'), 'Reason', 'No reply');
  await save(dialog('End 2 matches'));
  for (const match of matches) await expectRecord(match, { stage: 'ended', endReason: 'no reply' });
});

test('home warns that feedback will charge someone who is on hold', async () => {
  const onMeeting = await addPackage(server.owner, { creditRule: 'date held' });
  const { id: rosa, profile } = await customer('Rosa', { package: onMeeting.id, startsOn: day(-10) });
  const [theo] = await addPeople(server.owner, ['Theo Sample']);
  const match = await addMatch(server.owner, profile, theo!);
  await match.update({ introducedAt: evening(-4), dateAt: evening(-1), stage: 'date set' });
  await create('holds', { customer: rosa, endsOn: day(9) });
  await visit('/');
  await region('Feedback due').getByText('is on hold, and is still charged once the date is held').waitFor();
});
