import { createMissing, readAll } from '@/cli/client/records';
import type { SeedStep } from '@/cli/demo/step';
import type { CustomField } from '@/domain/customField';

const NOTES = [
  'Prefers a call in the evening to an email.',
  'Plays the cello in an amateur orchestra, so Thursdays are taken.',
  'Found the last date too formal, and would rather go for a walk.',
  'Travels for work every other week.',
  'Open to someone a little older than the profile says.',
  'Came to us through a friend who met her husband here.',
];

const QUESTIONS: Partial<CustomField>[] = [
  {
    name: 'Diet',
    section: 'Day to day',
    prompt: 'What do you like to eat?',
    options: ['Anything', 'Vegetarian', 'Vegan'],
    onCard: true,
  },
  {
    name: 'Pets',
    type: 'choices',
    section: 'Day to day',
    prompt: 'Do you live with animals?',
    options: ['Cat', 'Dog', 'Another', 'None'],
    onCard: true,
  },
  { name: 'Sundays', type: 'longText', section: 'Day to day', prompt: 'What does a good Sunday look like?' },
  {
    name: 'Heard of us',
    prompt: 'How did you hear of us?',
    options: ['From a friend', 'In the press', 'Online'],
  },
];

const NOTED_CUSTOMERS = 60;

/** Also the things that make the lists the agency's own: its questions and a saved view. */
export const seedNotes: SeedStep = async ({ client, random }) => {
  const customers = random.some(await readAll(client, 'customers', ['profile']), NOTED_CUSTOMERS);
  const notes = customers.map(({ profile }) => ({ id: random.id(), profile, text: random.pick(NOTES) }));
  await createMissing(client, 'notes', notes);
  await createMissing(
    client,
    'customFields',
    QUESTIONS.map((question) => ({ ...question, id: random.id(), onJoinForm: true })),
  );
  await createMissing(client, 'savedViews', [
    {
      id: random.id(),
      list: 'profiles',
      name: 'Women in their thirties',
      parameters: 'status=active&gender=woman&age=30..39',
    },
  ]);
};
