import { closeBrowser, openPage } from '../support/browser';
import { choose, press, seeText, submit } from '../support/calls';
import { eventually } from '../support/eventually';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

const PEOPLE = `Name;Email;Gender;Looking for;Age
Anna Sample;anna@example.com;Woman;Men;34
Ben Sample;ben@example.com;Man;Women;36`;

test('the first steps lead from an empty install to a first pitch, and then go away', async () => {
  const page = await openPage(server.url, { as: server.owner });
  const steps = page.getByRole('region', { name: 'First steps' });
  const dialog = page.getByRole('dialog').last();
  const follow = (name: string) => steps.getByRole('link', { name }).click();
  const goHome = () => page.evaluate(`history.pushState(null, '', '/')`);
  async function expectDone(title: string) {
    await goHome();
    await steps.getByRole('listitem').filter({ hasText: title }).getByLabel('Done').waitFor();
  }

  await follow('Open the agency’s details');
  await page.getByLabel('Agency name').fill('Sample & Co');
  await page.keyboard.press('Enter');
  await seeText(page, 'Saved.');
  await expectDone('Name your agency');

  await follow('Add a package');
  await press(page, 'Add a package');
  await submit(dialog, 'Save', { Name: 'Classic' });
  await dialog.waitFor({ state: 'detached' });
  await expectDone('Say what you sell');

  await follow('Import a file');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'people.csv', mimeType: 'text/csv', buffer: Buffer.from(PEOPLE) });
  await press(page, 'Preview');
  await press(page, 'Import 2 rows');
  await seeText(page, 'The import is done.');
  await expectDone('Bring in your people');

  // The day's list appears with the first thing to do, even before there is a customer.
  const { id: profile } = await server.owner.collection('profiles').getFirstListItem('name = "Ben Sample"');
  const assignee = server.owner.authStore.record!.id;
  await server.owner.collection('tasks').create({ profile, assignee, title: 'Ring Ben', due: '2020-01-01' });
  await seeText(page, 'Ring Ben');

  await follow('Record consent');
  await dialog.getByRole('checkbox').check();
  await submit(dialog, 'Record for 2 people', { 'Where they gave it': 'Paper form' });
  await press(dialog, 'Done');
  await expectDone('Record their consent');

  await follow('Sell a package');
  await dialog.getByRole('combobox').first().fill('Anna');
  await page.locator('.ant-select-dropdown:visible').getByText('Anna Sample').click();
  await choose(page, 'Package', 'Classic');
  await press(dialog, 'Save');
  await page.getByRole('region', { name: 'At a glance' }).waitFor();
  await expectDone('Sign your first customer');

  await follow('Find candidates');
  await page.getByRole('region', { name: 'Best candidates' }).getByRole('link', { name: 'Ben' }).click();
  await press(page.getByRole('region', { name: 'Comparison' }), 'Pitch');
  await seeText(dialog, 'No mail server is set up. You can send Anna the message yourself');
  await press(dialog, 'Pitch');
  await eventually(() => server.owner.collection('suggestions').getFirstListItem('status = "sent"'));

  await goHome();
  await page.getByRole('region', { name: 'Answers outstanding' }).getByText('Anna').first().waitFor();
  // They go by a list of their own, which shows its last reply until the next one comes.
  await steps.waitFor({ state: 'detached' });
  expect(page.problems).toEqual([]);
});
