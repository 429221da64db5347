import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { getTokenPayload } from 'pocketbase';
import type { CollectionSchema } from '@/domain/schema';
import { closeBrowser, expectServerTotals, openPage, totalsOn, waitForConnection } from '../support/browser';
import { choose, newPassword, openWatchedPage, press, seeText, submit, testCovering } from '../support/calls';
import { eventually } from '../support/eventually';
import { addPeople, deleteRows, swipe } from '../support/records';
import { clientFor, OWNER, startServer, type TestServer } from '../support/server';
import { startMailServer } from '../support/mailServer';
import { startProvider, startS3 } from '../support/thirdParties';

const test = testCovering('Admins', 'The server');

let server: TestServer;
let mail: Awaited<ReturnType<typeof startMailServer>>;
let provider: Awaited<ReturnType<typeof startProvider>>;
let s3: Awaited<ReturnType<typeof startS3>>;
let page: Awaited<ReturnType<typeof openPage>>;
let firstSettings: object;

beforeAll(async () => {
  [server, mail, provider, s3] = await Promise.all([
    startServer(),
    startMailServer(),
    startProvider(),
    startS3(),
  ]);
  page = await openWatchedPage(`${server.url}/system`, { as: server.owner });
  await signInAsAdmin(page);
  const { smtp, backups, trustedProxy } = await server.admin.settings.getAll();
  firstSettings = { smtp, backups, trustedProxy };
});
afterEach(async () => {
  // A section reads the server when it opens, so no test may find its own open already.
  await sections().first().click();
  await seeText(page, 'API is healthy.');
  await server.admin.settings.update(firstSettings);
  await offerProviders([]);
  await deleteRows(server.admin, 'users', 'email = "olga@example.com"');
  expect(page.problems).toEqual([]);
});
afterAll(() => Promise.all([closeBrowser(), server.stop(), mail.stop(), provider.stop(), s3.stop()]));

const sections = (name?: string) =>
  page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name });
const goTo = (name: string) => sections(name).click();
const section = (name: string) => page.getByRole('region', { name, exact: true });
const row = (text: string) => page.getByRole('listitem').filter({ hasText: text });
const dialog = () => page.getByRole('dialog');
const signInAsAdmin = (on: typeof page) =>
  submit(on, 'Sign in as admin', { 'Admin email': OWNER.email, 'Admin password': OWNER.password });
const offerProviders = (providers: object[]) =>
  server.admin.collections.update('users', { oauth2: { enabled: providers.length > 0, providers } });
const upload = (buffer: Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'My file (1)', mimeType: '', buffer });

async function downloadBy(action: Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action]);
  return readFileSync(await download.path());
}

test('the admin signs in apart, nothing on the device holds that token, and it ends with the app’s sign-in', async () => {
  const device = await openWatchedPage(`${server.url}/system`, { as: server.owner });
  const reply = device.waitForResponse(/_superusers\/auth-with-password/);
  await signInAsAdmin(device);
  const { record } = await (await reply).json();
  await seeText(device, 'API is healthy.');
  await seeText(device, `Event ${(await server.snapshot()).head}`);
  await seeText(device, /^[\d.]+ [kM]B$/);
  const stored = JSON.stringify([
    await device.context().storageState({ indexedDB: true }),
    await device.evaluate(() => ({ ...sessionStorage })),
  ]);
  const holders = stored.match(/eyJ[\w-]+\.eyJ[\w-]+\.[\w-]+/g)!.map((token) => getTokenPayload(token).id);
  expect(new Set(holders)).toEqual(new Set([server.owner.authStore.record!.id]));
  expect(stored).not.toContain(record.id);

  await press(device, 'Account');
  await press(device, 'Sign out');
  await seeText(device, 'Admin sign-in');
  expect(device.problems).toEqual([]);
  await device.context().close();
});

test('mail is set up and tested', async () => {
  await goTo('Mail');
  await page.getByLabel('Send mail by SMTP').check();
  await press(page, 'Save');
  await page.locator('[name=host][aria-invalid=true]:focus').waitFor();
  await submit(page, 'Save', { Host: mail.smtp.host, Port: String(mail.smtp.port) });
  await seeText(page, 'Saved.');
  await submit(page, 'Send test mail', { 'Send to': 'test@example.com' });
  expect(await mail.linkTo('test@example.com')).toContain(`${server.url}/login/verify#`);
});

test('an admin is added, edited, recovers a password by mail, and is deleted', async () => {
  await server.admin.settings.update({ smtp: mail.smtp });
  await goTo('Admins');
  await press(page, 'Add an admin');
  await submit(dialog(), 'Save', { Email: 'it@example.com', ...newPassword('first password') });
  await press(row('it@example.com'), 'Edit');
  await submit(dialog(), 'Save', { Email: 'ops@example.com' });
  await row('ops@example.com').waitFor();

  const stranger = await openWatchedPage(`${server.url}/system`);
  await press(stranger, 'Forgot the password?');
  await submit(stranger, 'Send a link', { Email: 'ops@example.com' });
  await stranger.goto(await mail.linkTo('ops@example.com'));
  await submit(stranger, 'Save and sign in', newPassword('second password'));
  await seeText(stranger, 'API is healthy.');

  await press(row('ops@example.com'), 'Delete');
  await press(dialog(), 'Delete');
  await row('ops@example.com').waitFor({ state: 'detached' });
  await stranger.getByRole('link', { name: 'Collections' }).click();
  await seeText(stranger, 'Admin sign-in');
  await stranger.context().close();
});

test('the request log is charted, filtered and opened', async () => {
  await fetch(`${server.url}/api/it's-missing`);
  await eventually(() =>
    server.admin.logs
      .getList(1, 1, { filter: 'message ~ "s-missing"' })
      .then(({ items }) => expect(items).toHaveLength(1)),
  );
  await goTo('Logs');
  await page.getByRole('img', { name: 'Log entries an hour' }).locator('canvas').waitFor();
  await page.getByLabel('Errors only').check();
  await page.getByLabel('Search the log').fill("it's-miss");
  await page.keyboard.press('Enter');
  await seeText(page, '1–1 of 1');
  await page.getByRole('link', { name: 'Open', exact: true }).click();
  await seeText(dialog(), '404');
  await press(dialog(), 'Close');
});

test('providers keep their own secrets through edits, and Apple’s is generated', async () => {
  const { displayName, clientId, clientSecret, authURL, tokenURL, userInfoURL } = provider.settings;
  await goTo('Providers');
  for (const [kind, name] of [
    ['OpenID Connect', 'First'],
    ['OpenID Connect (2)', displayName],
  ]) {
    await press(page, 'Add a provider');
    await choose(page, 'Provider', kind);
    await submit(dialog(), 'Save', {
      ...{ 'Client id': clientId, 'Client secret': name + clientSecret, 'Name on the button': name },
      ...{ 'Authorisation URL': authURL, 'Token URL': tokenURL, 'User info URL': userInfoURL },
    });
    await row(name).waitFor();
  }
  await press(row('First'), 'Remove');
  await press(dialog(), 'Remove');
  await row('First').waitFor({ state: 'detached' });
  await press(row(displayName), 'Edit');
  await submit(dialog(), 'Save', { 'Name on the button': 'Renamed' });
  await row('Renamed').waitFor();
  expect(await provider.secretSentBy(clientFor(server.url))).toBe(displayName + clientSecret);

  const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
    type: 'pkcs8',
    format: 'pem',
  });
  await submit(page, 'Generate secret', {
    'Services id': 'com.example.desk',
    'Team id': 'SAMPLETEAM',
    'Key id': 'SAMPLEKEY1',
    'Private key': String(key),
  });
  const secret = await page.getByRole('figure', { name: 'Secret for Apple' }).locator('pre').innerText();
  expect(getTokenPayload(secret)).toMatchObject({ iss: 'SAMPLETEAM', sub: 'com.example.desk' });
});

test('collections are exported, previewed and imported, but not to the log’s harm', async () => {
  await offerProviders([provider.settings]);
  await goTo('Collections');
  await press(page, 'View swipes');
  await seeText(dialog(), 'decision');
  await press(dialog(), 'Close');
  const exported: CollectionSchema[] = JSON.parse(String(await downloadBy(press(page, 'Export'))));
  await upload(Buffer.from('{"not": "a list"}'));
  await seeText(page, 'That is not an export');

  const venues = { name: 'venues', type: 'base', fields: [{ name: 'title', type: 'text' }] };
  await upload(Buffer.from(JSON.stringify([...exported.filter(({ name }) => name !== 'events'), venues])));
  await seeText(section('Import'), 'Adds the field title');
  await page.getByLabel('Delete the collections').check();
  await seeText(page, 'The log needs the collection "events"');
  expect(await page.getByRole('button', { name: 'Import', exact: true }).isDisabled()).toBe(true);
  await page.getByLabel('Delete the collections').uncheck();
  await press(page, 'Import');
  await seeText(section('Collections'), 'venues');

  await upload(Buffer.from(JSON.stringify(exported)));
  await page.getByLabel('Delete the collections').check();
  await seeText(section('Import'), 'Deletes all its records');
  await press(page, 'Import');
  await page.getByText('venues').first().waitFor({ state: 'detached' });
  expect(await provider.secretSentBy(clientFor(server.url))).toContain(provider.settings.clientSecret);
});

test('a backup is downloaded, uploaded and restored while a cockpit is open', async () => {
  const [anna, ben] = await addPeople(server.owner, 2);
  await swipe(server.owner, anna, ben);
  const cockpit = await openPage(`${server.url}/cockpit`, { as: await server.addUser('viewer') });
  await expectServerTotals(cockpit, server);
  const before = await totalsOn(cockpit);
  await goTo('Backups');
  // On the 30th of February, so that it never comes while this test runs.
  await submit(section('Schedule'), 'Save', { When: '30 1 30 2 *', 'Backups to keep': '5' });
  // The backup has to hold this schedule.
  await seeText(section('Schedule'), 'Saved.');
  const refusal = section('Backups').getByRole('alert');
  await section('Backups')
    .locator('input[type=file]')
    .setInputFiles({ name: 'broken.zip', mimeType: 'application/zip', buffer: Buffer.from('No archive') });
  await refusal.waitFor();
  await press(page, 'Back up now');
  await refusal.waitFor({ state: 'detached' });
  const backup = await downloadBy(press(row('matchdeck_'), 'Download'));
  await press(row('matchdeck_'), 'Delete');
  await press(dialog(), 'Delete');
  await seeText(page, 'There is no backup yet.');

  await swipe(server.owner, ben, anna);
  await expectServerTotals(cockpit, server);
  await upload(backup);
  await press(row('uploaded_'), 'Restore');
  await press(dialog(), 'Restore');
  await seeText(page, 'What it replaced is in before_restore_');
  await eventually(async () => expect(await totalsOn(cockpit)).toEqual(before));
  await waitForConnection(cockpit);
  await addPeople(server.owner, 1);
  await expectServerTotals(cockpit, server);
  expect((await server.admin.settings.getAll()).backups).toMatchObject({
    cron: '30 1 30 2 *',
    cronMaxKeep: 5,
  });
  await cockpit.context().close();
});

test('backups move to S3', async () => {
  await goTo('Storage');
  const bucket = section('Backups');
  await bucket.getByLabel('Keep them in S3').check();
  await bucket.getByLabel('Name the bucket in the path').check();
  await submit(bucket, 'Save', {
    Endpoint: s3.endpoint,
    Bucket: 'absent',
    Region: 'local',
    'Access key': 'S3RVER',
    Secret: 'S3RVER',
  });
  await seeText(bucket, 'Saved.');
  await press(bucket, 'Test the saved bucket');
  await bucket.getByRole('alert').waitFor();
  await submit(bucket, 'Save', { Bucket: 'sample', Secret: '' });
  await eventually(async () =>
    expect((await server.admin.settings.getAll()).backups.s3.bucket).toBe('sample'),
  );
  await press(bucket, 'Test the saved bucket');
  await seeText(bucket, 'A test file was written');
  await goTo('Backups');
  await press(page, 'Back up now');
  await row('matchdeck_').waitFor();
  expect(s3.files().join()).toMatch(/matchdeck_\w+\.zip/);
});

test('a proxy’s header is trusted only once it is named', async () => {
  const seenAs = async () =>
    (await server.admin.health.check({ headers: { 'X-Forwarded-For': '192.0.2.7' } })).data.realIP;
  expect(await seenAs()).toBe('127.0.0.1');
  await goTo('Network');
  await submit(page, 'Save', { 'Trusted proxy header': 'X-Forwarded-For' });
  await seeText(page, 'Saved.');
  expect(await seenAs()).toBe('192.0.2.7');
});
