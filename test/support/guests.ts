import type PocketBase from 'pocketbase';
import { newId } from '@/domain/ids';
import type { IssuedLink } from '@/domain/links';
import { LINKS_API } from '@/protocol/links';
import { consent, turning } from './ranking';
import { addPeople } from './records';

/** Sample people who have consented, each with details that no card may show. */
export const addPool = (owner: PocketBase, firstNames: string[], more: object = {}) =>
  addPeople(
    owner,
    firstNames.map((name) => ({
      name: `${name} Surname`,
      cardName: name,
      email: `${name.toLowerCase()}@private.example`,
      phone: '+49 30 5550199',
      occupation: 'Private detective',
      birthDate: turning(39),
      bio: 'My budget is private.',
      summary: `${name} plays the <b>cello</b>.`,
      consent: consent(),
      ...more,
    })),
  );

/** Makes `profile` a customer, and gives the ids of their new suggestions. */
export async function suggest(owner: PocketBase, profile: string, candidates: string[], status = 'sent') {
  const customers = owner.collection('customers');
  const { id: customer } = await customers
    .getFirstListItem(`profile = "${profile}"`)
    .catch(() => customers.create({ profile, status: 'active', matchmaker: owner.authStore.record!.id }));
  const ids: string[] = [];
  for (const candidate of candidates)
    ids.push((await owner.collection('suggestions').create({ customer, candidate, status })).id);
  return ids;
}

export const issueLink = (staff: PocketBase, profile: string, days?: number) =>
  staff.send<IssuedLink>(LINKS_API.issue.path, { method: 'POST', body: { profile, days } });

export const application = (answers: object = {}) => ({
  id: newId(),
  name: 'Nora Applicant',
  email: 'nora@applicant.example',
  birthDate: turning(30),
  matchmaking: true,
  ...answers,
});
