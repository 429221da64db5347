import { createMissing, readAll } from '@/cli/client/records';
import { answerAsGuests } from '@/cli/demo/sampleGuests';
import type { SeedStep } from '@/cli/demo/step';
import { consentTo } from '@/domain/consent';
import type { AttendeeStatus, Evening } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Gender } from '@/domain/profile';
import { addDays, HOUR_MS, toInstant, yearOf } from '@/domain/time';
import { dateIn, startOfDay } from '@/domain/zonedTime';
import { call } from '@/protocol/endpoint';
import { EVENINGS_API } from '@/protocol/evenings';

const GUESTS_A_SIDE = 8;

export const seedEvenings: SeedStep = async ({ client, random, nowMs, timeZone }) => {
  const pool = await readAll(client, 'profiles', ['gender', 'seeking', 'status', 'consent', 'birthYear']);
  const year = yearOf(dateIn(nowMs, timeZone));
  const side = (gender: Gender, sought: Gender): Id[] =>
    random
      .some(
        pool.filter(
          (one) =>
            one.gender === gender &&
            one.seeking.join() === sought &&
            one.status === 'active' &&
            consentTo(one, 'sharing') &&
            year - one.birthYear > 30 &&
            year - one.birthYear <= 45,
        ),
        2 * GUESTS_A_SIDE,
      )
      .map(({ id }) => id);
  const [women, men] = [side('woman', 'man'), side('man', 'woman')];

  async function plan(
    name: string,
    inDays: number,
    from: number,
    statusOf: (place: number) => AttendeeStatus,
  ): Promise<Id> {
    const startsAt = toInstant(startOfDay(addDays(dateIn(nowMs, timeZone), inDays), timeZone) + 19 * HOUR_MS);
    const places = { womenPlaces: GUESTS_A_SIDE, menPlaces: GUESTS_A_SIDE, minAge: 30, maxAge: 45 };
    const evening = random.id();
    await createMissing(client, 'evenings', [
      { id: evening, name, startsAt, place: 'The Sample Bar', ...places },
    ]);
    const guests = [women, men].flatMap((all) => all.slice(from, from + GUESTS_A_SIDE));
    await createMissing(
      client,
      'attendees',
      guests.map((profile, place) => ({ id: random.id(), evening, profile, status: statusOf(place) })),
    );
    return evening;
  }
  const id = await plan('Sample evening: last week', -7, 0, (place) => (place === 5 ? 'booked' : 'arrived'));
  await plan('Sample evening: run this one', 1, GUESTS_A_SIDE, (place) =>
    place % 5 === 2 ? 'booked' : 'arrived',
  );

  if ((await client.collection<Evening>('evenings').getOne(id)).status === 'released') return;
  while ((await call(client, EVENINGS_API.nextRound, { id })).seats.length > 0)
    await answerAsGuests(client, id, random, 1);
  await call(client, EVENINGS_API.release, { id });
};
