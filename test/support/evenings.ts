import { newId } from '@/domain/ids';
import { DAY_MS, toInstant } from '@/domain/time';
import { addPeople } from './records';
import type { TestServer } from './server';

export const sampleGuest = (name: string, gender: 'woman' | 'man', more: object = {}) => ({
  name: `${name} Sample`,
  cardName: name,
  email: `${name.toLowerCase()}.${newId()}@example.com`,
  gender,
  seeking: [gender === 'woman' ? 'man' : 'woman'],
  ...more,
});

/** An evening a week from now, with these people at this status. */
export async function addEvening(
  { owner, guest }: Pick<TestServer, 'owner' | 'guest'>,
  people: object[],
  settings: object = {},
  status = 'arrived',
) {
  const startsAt = toInstant(Date.now() + 7 * DAY_MS);
  const { id } = await owner.collection('evenings').create({ name: 'Sample evening', startsAt, ...settings });
  const profiles = await addPeople(owner, people);
  const attendees: string[] = [];
  for (const profile of profiles)
    attendees.push((await owner.collection('attendees').create({ evening: id, profile, status })).id);
  const path = `/api/matchdeck/evenings/${id}`;
  const secrets = await owner.send(`${path}/secrets`, {});
  return {
    id,
    profiles,
    attendees,
    secrets: attendees.map((attendee): string => secrets[attendee]),
    host: (step: string, body: object = {}) => owner.send(`${path}/${step}`, { method: 'POST', body }),
    read: (what: string) => owner.send(`${path}/${what}`, {}),
    phone: (place: number, route: 'view' | 'answer', body: object = {}) =>
      guest.send(`/api/matchdeck/scorecard/${route}`, {
        method: 'POST',
        body: { secret: secrets[attendees[place]], ...body },
      }),
  };
}
