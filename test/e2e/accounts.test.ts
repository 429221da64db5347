import { execSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import type PocketBase from 'pocketbase';
import { LAST_OWNER } from '@/domain/team';
import { closeBrowser, waitForConnection } from '../support/browser';
import {
  callsMade,
  choose,
  newPassword,
  openWatchedPage,
  press,
  seeText,
  submit,
  testCovering,
} from '../support/calls';
import { eventually } from '../support/eventually';
import { PIXEL } from '../support/pixel';
import { deleteRows, refusal } from '../support/records';
import { clientFor, OWNER, startServer, type TestServer } from '../support/server';
import { startMailServer } from '../support/mailServer';
import { startProvider } from '../support/thirdParties';

const test = testCovering('Records and files', 'Signing in');

let server: TestServer;
let mail: Awaited<ReturnType<typeof startMailServer>>;
let provider: Awaited<ReturnType<typeof startProvider>>;
let team: Page;

const open = (path: string, as?: PocketBase) => openWatchedPage(server.url + path, { as });
const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const copyable = (page: Page, name: string) => page.getByRole('figure', { name }).locator('pre').innerText();
const signIn = (identity: string, password: string) =>
  clientFor(server.url).collection('users').authWithPassword(identity, password);
const offerProvider = (enabled: boolean) =>
  server.admin.collections.update('users', { oauth2: { enabled, providers: [provider.settings] } });

async function more(name: string, step: string) {
  await press(team, `More for ${name}`);
  await team.getByRole('menuitem', { name: step }).click();
}

beforeAll(async () => {
  [server, mail, provider] = await Promise.all([startServer(), startMailServer(), startProvider()]);
  team = await open('/team', server.owner);
});
afterAll(() => Promise.all([closeBrowser(), server.stop(), mail.stop(), provider.stop()]));

describe('the team, with no mail server', () => {
  beforeEach(() => server.admin.settings.update({ smtp: { enabled: false } }));

  test('a colleague joins by a link, changes role, and is sent to login on leaving', async () => {
    await press(team, 'Invite');
    await submit(team.getByRole('dialog'), 'Create invitation', {
      Name: 'Mia Sample',
      Email: 'mia@example.com',
    });
    const link = await copyable(team, 'One-time link');
    await press(team, 'Close');

    const mia = await openWatchedPage(link);
    await seeText(mia, 'Enter a password');
    for (const [password, strength] of Object.entries({
      password1: 'Weak',
      'tiger lily': 'Medium',
      'Tiger lily on 4th': 'Strong',
    })) {
      await mia.getByLabel('New password').fill(password);
      await seeText(mia, strength);
    }
    const sawExpiry = await mia.evaluateHandle(() => {
      const seen = { ever: false };
      const look = () => (seen.ever ||= document.body.textContent.includes('link has expired'));
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
    await submit(mia, 'Save and sign in', newPassword('Tiger lily on 4th'));
    await waitForConnection(mia);
    expect(await sawExpiry.jsonValue()).toEqual({ ever: false });

    await choose(team, 'Role of Mia Sample', 'Owner');
    await press(mia, 'Settings');
    await mia.getByRole('link', { name: 'Team' }).click();
    await choose(team, 'Role of Mia Sample', 'Viewer');
    await seeText(mia, 'Access denied');
    await mia.getByRole('link', { name: 'Cockpit' }).first().click();
    await more('Mia Sample', 'Disable');
    await mia.waitForURL(/\/login/);
    await submit(mia, 'Sign in', { 'Email or username': 'mia@example.com', Password: 'Tiger lily on 4th' });
    await seeText(mia, 'This account is disabled');

    await mia.goto(link);
    await submit(mia, 'Save and sign in', newPassword('Another password 5'));
    await seeText(mia, 'This link has expired or has been used');
    await more('Mia Sample', 'Remove');
    await press(team.getByRole('dialog'), 'Remove');
    await team.getByText('mia@example.com').waitFor({ state: 'detached' });
    await mia.context().close();
  });

  test('no page offers to mail a link', async () => {
    const page = await open('/account', server.owner);
    await seeText(section(page, 'Email'), 'No mail server is set up');
    expect(await section(page, 'Email').getByRole('button').count()).toBe(0);
    await page.goto(`${server.url}/login/forgotten`);
    await seeText(page, 'No mail server is set up');
    expect(await page.getByRole('button', { name: 'Send a link' }).count()).toBe(0);
    await page.context().close();
  });

  test('the last owner is told why they must stay', async () => {
    await more('Owner', 'Disable');
    await press(team.getByRole('dialog'), 'Disable');
    await seeText(team, LAST_OWNER);
  });

  test('an integration’s example sends a swipe, exactly as it is shown', async () => {
    await press(team, 'Add an integration');
    await submit(team.getByRole('dialog'), 'Create token', { Name: 'Sample app' });
    execSync(await copyable(team, 'Example'), { stdio: 'ignore', env: { ...process.env, no_proxy: '*' } });
    expect((await server.snapshot()).totals).toMatchObject({ profiles: 2, likes: 1 });
    await press(team, 'Close');
  });

  test('the agency gets a name, a time zone and a phone region', async () => {
    await choose(team, 'Time zone', 'America/New York');
    await choose(team, 'Phone region', 'Canada');
    await submit(section(team, 'Agency'), 'Save', { 'Agency name': 'Sample & Co' });
    await seeText(team, 'Saved.');
    expect((await server.snapshot()).agency).toMatchObject({
      name: 'Sample & Co',
      timeZone: 'America/New_York',
      phoneRegion: 'CA',
    });
  });
});

test('an invitation is mailed too', async () => {
  await server.admin.settings.update({ smtp: mail.smtp });
  await press(team, 'Invite');
  await submit(team.getByRole('dialog'), 'Create invitation', {
    Name: 'Ivo Sample',
    Email: 'ivo@example.com',
  });
  expect(await mail.linkTo('ivo@example.com')).toBe(await copyable(team, 'One-time link'));
  await press(team, 'Close');
});

describe('one’s own account, with mail', () => {
  let page: Page;
  let account: { id: string; email: string };
  beforeEach(async () => {
    await server.admin.settings.update({ smtp: mail.smtp });
    const user = await server.addUser('matchmaker');
    account = user.authStore.record as never;
    page = await open('/account', user);
  });
  afterEach(async () => {
    await page.context().close();
    await server.owner.collection('users').delete(account.id);
  });

  test('name, username, picture and appearance', async () => {
    await submit(section(page, 'Name and picture'), 'Save', { Name: 'Noor Newname', Username: 'noor' });
    await seeText(team, 'Noor Newname');
    const picture = { name: 'me.png', mimeType: 'image/png', buffer: PIXEL };
    await page.locator('input[type=file]').setInputFiles(picture);
    await page.getByRole('button', { name: 'Account' }).locator('img').waitFor();
    await section(team, 'People').locator('img').waitFor();
    await choose(page, 'Date format', 'YYYY-MM-DD');
    await seeText(page, /Today is \d{4}-\d\d-\d\d/);
    await press(section(page, 'Appearance'), 'Blue');
    await page.locator('html[data-theme=saga-blue]').waitFor();
    expect((await signIn('noor', OWNER.password)).record.id).toBe(account.id);
  });

  test('a new password ends other sessions, and not this one', async () => {
    const elsewhere = clientFor(server.url);
    await elsewhere.collection('users').authWithPassword(account.email, OWNER.password);
    await submit(page, 'Change password', {
      'Current password': 'not this one',
      ...newPassword('second password'),
    });
    await section(page, 'Password').getByRole('alert').waitFor();
    await submit(page, 'Change password', { 'Current password': OWNER.password });
    await seeText(page, 'Your password is changed.');
    expect((await refusal(elsewhere.collection('profiles').getList())).status).toBe(401);
    expect(page.url()).toBe(`${server.url}/account`);
  });

  test('verifying and changing the address each take a link to our own page', async () => {
    await press(page, 'Verify it');
    await seeText(page, `on its way to ${account.email}`);
    await page.goto(await mail.linkTo(account.email));
    await seeText(page, 'Your address is verified.');
    await page.getByRole('link', { name: 'Go to the app' }).click();
    await press(page, 'Account');
    await page.getByRole('link', { name: 'My account' }).click();
    await seeText(page, /^Verified$/);
    await submit(page, 'Change email', { 'New email': 'noor@example.org' });
    await seeText(page, 'on its way to the new address');
    await page.goto(await mail.linkTo('noor@example.org'));
    await submit(page, 'Use this address', { Password: OWNER.password });
    await seeText(section(page, 'Email'), 'noor@example.org');
  });

  test('a forgotten password is replaced by mail, and the username signs in', async () => {
    await server.admin.collection('users').update(account.id, { username: 'finn' });
    await press(page, 'Account');
    await press(page, 'Sign out');
    await submit(page, 'Sign in', { 'Email or username': 'finn', Password: 'forgotten' });
    await seeText(page, 'Failed to authenticate.');
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await submit(page, 'Send a link', { Email: account.email });
    await seeText(page, 'a link is on its way');
    const link = await mail.linkTo(account.email);
    expect(link).toContain(`${server.url}/login/reset#`);
    await page.goto(link);
    await submit(page, 'Save and sign in', newPassword('third password'));
    await waitForConnection(page);
    expect((await signIn('finn', 'third password')).record.id).toBe(account.id);
    expect(callsMade.join()).not.toContain(link.split('#')[1]);
  });
});

describe('OAuth2', () => {
  const CONTINUE = 'Continue with Sample ID';
  beforeEach(() => offerProvider(true));
  afterEach(async () => {
    await offerProvider(false);
    // The provider calls everyone so.
    await deleteRows(server.owner, 'users', 'name = "Olga Sample"');
  });

  test('a provider that was withdrawn while the page was open goes, and the reason stays', async () => {
    const page = await open('/login');
    const button = page.getByRole('button', { name: CONTINUE });
    await button.waitFor();
    await offerProvider(false);
    await button.click();
    await button.waitFor({ state: 'detached' });
    expect(await page.getByRole('alert').allInnerTexts()).toEqual(['Missing or invalid provider']);
    await page.context().close();
  });

  test('by popup: a newcomer waits for a role, then unlinks and links the provider', async () => {
    const page = await open('/login');
    await provider.behave('olga@example.com', { error: 'access_denied' });
    await press(page, CONTINUE);
    await seeText(page, 'OAuth2 redirect error or missing code');

    await provider.behave('olga@example.com');
    await press(page, CONTINUE);
    await page.waitForURL(/\/lobby/);
    await eventually(() => expect(page.context().pages()).toHaveLength(1));
    await choose(team, 'Role of Olga Sample', 'Viewer');
    await waitForConnection(page);
    await page.goto(`${server.url}/account`);
    await press(page, 'Unlink');
    await press(page, 'Link');
    await seeText(section(page, 'Linked providers'), /^Linked$/);
    expect(page.problems).toEqual([]);
    await page.context().close();
  });

  test('by redirect, in an installed app', async () => {
    const { record } = await provider.signIn(clientFor(server.url), 'pia@example.com');
    await server.owner.collection('users').update(record.id, { role: 'viewer' });
    const page = await open('/login/oauth2?code=1&state=1');
    await seeText(page, 'Missing or invalid provider');
    await page.addInitScript(() => {
      const matchMedia = window.matchMedia.bind(window);
      window.matchMedia = (query) => matchMedia(query.includes('standalone') ? 'all' : query);
    });
    const attempt = async (returnWith = {}) => {
      await provider.behave('pia@example.com', returnWith);
      await page.goto(`${server.url}/login?next=/library/swipes`);
      await press(page, CONTINUE);
    };
    await attempt({ state: 'another' });
    await seeText(page, "State parameters don't match.");
    await attempt({ code: '' });
    await seeText(page, 'OAuth2 redirect error or missing code');
    await attempt();
    await page.waitForURL(`${server.url}/library/swipes`);
    await page.context().close();
  });

  test('createData gives a newcomer nothing', async () => {
    const createData = {
      role: 'owner',
      'role+': 'owner',
      email: 'future.boss@example.com',
      username: 'boss',
    };
    const { record } = await provider.signIn(clientFor(server.url), 'eve@example.com', createData);
    expect(record).toMatchObject({ role: '', email: 'eve@example.com', username: '' });
  });
});
