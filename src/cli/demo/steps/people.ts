import { ingestAll } from '@/cli/client/records';
import { HISTORY_DAYS, type SeedStep } from '@/cli/demo/step';
import { samplePerson } from '@/cli/sample/person';
import { DAY_MS } from '@/domain/time';

const PEOPLE = 2000;
/** As an import leaves them, for the owner to record in bulk. */
const WITHOUT_CONSENT = 24;

export const seedPeople: SeedStep = async ({ client, random, nowMs }) => {
  const batch = random.id();
  const people = Array.from({ length: PEOPLE }, (_, serial) => ({
    ...samplePerson(random, serial, nowMs - random.integer(HISTORY_DAYS, 400) * DAY_MS),
    ref: `sample-${String(serial + 1).padStart(4, '0')}`,
    ...(serial < WITHOUT_CONSENT && { consent: [] }),
  }));
  await ingestAll(client, 'profiles', people, batch);
};
