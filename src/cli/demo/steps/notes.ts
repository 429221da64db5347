import { createMissing, readAll } from '@/cli/client/records';
import type { SeedStep } from '@/cli/demo/step';

const NOTES = [
  'Prefers a call in the evening to an email.',
  'Plays the cello in an amateur orchestra, so Thursdays are taken.',
  'Found the last date too formal, and would rather go for a walk.',
  'Travels for work every other week.',
  'Open to someone a little older than the profile says.',
  'Came to us through a friend who met her husband here.',
];

const NOTED_CUSTOMERS = 60;

/** Also the things that make the lists the agency's own: a custom field and a saved view. */
export const seedNotes: SeedStep = async ({ client, random }) => {
  const customers = random.some(await readAll(client, 'customers', ['profile']), NOTED_CUSTOMERS);
  const notes = customers.map(({ profile }) => ({ id: random.id(), profile, text: random.pick(NOTES) }));
  await createMissing(client, 'notes', notes);
  await createMissing(client, 'customFields', [
    { id: random.id(), name: 'Heard of us', options: ['From a friend', 'In the press', 'Online'] },
  ]);
  await createMissing(client, 'savedViews', [
    {
      id: random.id(),
      list: 'profiles',
      name: 'Women in their thirties',
      parameters: 'status=active&gender=woman&age=30..39',
    },
  ]);
};
