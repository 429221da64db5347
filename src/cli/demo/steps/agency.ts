import { createMissing } from '@/cli/client/records';
import { throwawayPassword } from '@/cli/demo/matchmakers';
import type { SeedStep } from '@/cli/demo/step';
import { sampleEmail } from '@/cli/sample/person';
import { AGENCY_ID } from '@/domain/agency';

const MATCHMAKERS = [
  'Helena Voss',
  'Jasper Lind',
  'Leyla Karaca',
  'Marius Thiel',
  'Nadia Ferreira',
  'Yuki Brenner',
];

export const seedAgency: SeedStep = async ({ client, random }) => {
  await client.collection('agency').update(AGENCY_ID, { name: 'Linden & Lark', phoneRegion: 'DE' });
  const staff = MATCHMAKERS.map((name) => ({
    id: random.id(),
    name,
    email: sampleEmail(name),
    role: 'matchmaker' as const,
    ...throwawayPassword(),
  }));
  await createMissing(client, 'users', staff);
};
