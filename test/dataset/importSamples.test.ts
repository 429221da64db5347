// Invented people in the shapes that form builders and spreadsheets save. The files are not in this repository.
import path from 'node:path';
import { yearOf } from '@/domain/time';
import { day } from '../support/desk';
import { startServer, type TestServer } from '../support/server';

const folder = process.env.IMPORT_SAMPLES_DIR;
if (!folder) throw new Error('Set IMPORT_SAMPLES_DIR to the folder with clean.csv and awkward.csv.');

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const importSample = async (name: string) =>
  JSON.parse((await server.run('import', 'profiles', path.join(folder, `${name}.csv`), '--json')).stdout);

const stored = () =>
  server.owner.collection('profiles').getFullList({
    sort: 'name',
    fields: 'name,email,phone,gender,seeking,birthDate,birthYear,heightCm,city,interests,bio',
  });

async function removeEveryone() {
  const profiles = server.owner.collection('profiles');
  for (const { id } of await profiles.getFullList()) await profiles.delete(id);
}

afterEach(removeEveryone);

test('every shape gives the profiles of the clean file, alone and one after another', async () => {
  const shapes = ['google-forms', 'typeform', 'german-excel'];
  expect(await importSample('clean')).toEqual({ created: 3, updated: 0, skipped: 0, warnings: [] });
  const clean = await stored();
  for (const shape of shapes)
    expect(await importSample(shape)).toEqual({ created: 0, updated: 0, skipped: 3, warnings: [] });
  for (const shape of shapes) {
    await removeEveryone();
    expect(await importSample(shape)).toMatchObject({ created: 3 });
    expect(await stored()).toEqual(clean);
  }
});

test('awkward rows cost a cell, and only a minor is skipped', async () => {
  expect(await importSample('awkward')).toEqual({
    created: 7,
    updated: 0,
    skipped: 1,
    warnings: [/under 18/, /kept phone/, /left out height/].map((reason) => expect.stringMatching(reason)),
  });
  expect(await stored()).toMatchObject([
    { name: '', phone: '+12025550144' },
    { name: 'Age Only', birthDate: '', birthYear: yearOf(day()) - 40 },
    { name: 'Broken Phone' },
    { name: 'Date Wins', birthDate: '1985-04-03', heightCm: 170 },
    { name: 'Formula', bio: '=1+1' },
    { name: 'Nothing Known', birthYear: 0 },
    { name: 'Odd Height', heightCm: 0 },
  ]);
});

test('people who share an email or a phone stay seven', async () => {
  expect(await importSample('shared-contacts')).toMatchObject({ created: 7, updated: 0, skipped: 1 });
  expect(await stored()).toContainEqual(
    expect.objectContaining({ name: 'Ruth Sample', phone: '+12025550114' }),
  );
  expect(await importSample('shared-contacts')).toMatchObject({ created: 0, updated: 0, skipped: 8 });
});

test('the renewal stands, although the old contract is listed after it', async () => {
  await server.run('import', 'customers', path.join(folder, 'renewed-customer.csv'));
  expect(await server.owner.collection('customers').getFullList()).toMatchObject([
    { status: 'active', packageName: 'Silver', owed: 5 },
  ]);
});

test('preferences, a note and a second email come along', async () => {
  expect(await importSample('preferences-and-notes')).toMatchObject({ created: 2, warnings: [] });
  expect(await server.owner.collection('profiles').getFullList({ sort: 'name' })).toMatchObject([
    { email: 'otto@example.com', preferences: [{ criterion: 'age', min: 40 }] },
    {
      preferences: [
        { min: 35, max: 45 },
        { criterion: 'distanceKm', max: 80 },
        { criterion: 'smoking', anyOf: ['no'] },
      ],
    },
  ]);
  expect(await server.owner.collection('notes').getFullList()).toMatchObject([
    { text: 'Called twice; prefers evenings' },
  ]);
});

test('a vCard gives a person', async () => {
  await server.run('import', 'profiles', path.join(folder, 'contacts.vcf'));
  expect(await server.owner.collection('profiles').getFullList()).toMatchObject([
    { cardName: 'Vera', email: 'vera@example.com', phone: '+12025550166', birthDate: '1987-05-06' },
  ]);
});
