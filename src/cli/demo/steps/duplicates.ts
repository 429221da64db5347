import { createMissing, readAll } from '@/cli/client/records';
import type { SeedStep } from '@/cli/demo/step';

const TWINS = 3;

/** A few sample people who signed up a second time, so that there is something to review. */
export const seedDuplicates: SeedStep = async ({ client, random }) => {
  const people = await readAll(client, 'profiles', ['name', 'email', 'birthDate', 'tags', 'ref']);
  const twins = random
    .some(
      people.filter(({ ref }) => ref),
      TWINS,
    )
    .map(({ name, email, birthDate, tags }, index) => ({
      ...{ id: random.id(), name, birthDate, tags, city: 'Potsdam', occupation: 'Freelancer' },
      email: index === 0 ? '' : email,
    }));
  await createMissing(client, 'profiles', twins);
};
