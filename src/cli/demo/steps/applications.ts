import type { SeedStep } from '@/cli/demo/step';
import { AGENCY_ID } from '@/domain/agency';
import type { JoinRequest } from '@/domain/applications';
import { APPLICATIONS_API } from '@/protocol/applications';
import { call } from '@/protocol/endpoint';

const APPLICANTS = [
  {
    name: 'Marlene Sample',
    cardName: 'Marlene',
    birthDate: '1987-05-14',
    gender: 'woman',
    seeking: ['man'],
    occupation: 'Bookbinder',
    bio: 'A friend met her husband through you. I swim in lakes until November.',
  },
  {
    name: 'Tomas Sample',
    cardName: 'Tomas',
    birthDate: '1979-10-02',
    gender: 'man',
    seeking: ['woman', 'nonbinary'],
    occupation: 'Paramedic',
    bio: 'Shift work and dating apps do not get along. I cook for too many people.',
  },
];

export const seedApplications: SeedStep = async ({ client, random }) => {
  const joinNotice = 'This is a sample agency. Please enter no real details.';
  await client.collection('agency').update(AGENCY_ID, { joinOpen: true, joinNotice });
  for (const applicant of APPLICANTS) {
    const email = `${applicant.name.toLowerCase().replace(' ', '.')}@example.com`;
    const body = { ...applicant, id: random.id(), email, matchmaking: true, sharing: true };
    await call(client, APPLICATIONS_API.join, { phone: '', city: '', ...body } as JoinRequest);
  }
};
