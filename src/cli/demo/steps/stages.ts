import { createMissing, readAll, writeAll } from '@/cli/client/records';
import { mayBeIntroduced } from '@/cli/demo/mayBeIntroduced';
import type { SeedStep } from '@/cli/demo/step';
import type { Random } from '@/cli/sample/random';
import type { Verdict } from '@/domain/feedback';
import { END_REASONS, type Match } from '@/domain/match';
import { addDays, type CalendarDate, DAY_MS, HOUR_MS, toEpochMs, toInstant } from '@/domain/time';
import { dateIn, startOfDay } from '@/domain/zonedTime';

const PLACES = [
  'Café Lindner',
  'The wine bar on the square',
  'Botanical garden, main gate',
  'Trattoria Sole',
];

const COMMENTS: Record<Verdict, string> = {
  keen: 'Talked until closing time.',
  unsure: 'Pleasant, but wants to sleep on it.',
  'not keen': 'Friendly, and no more than that.',
};

const DAYS_UNTIL_SETTLED = 12;

interface Clock {
  nowMs: number;
  eveningAfter(epochMs: number, days: number): number;
}

/** How far a couple has come since their introduction. */
function courseAfter(introducedMs: number, { nowMs, eveningAfter }: Clock, random: Random): Partial<Match> {
  const daysSince = (epochMs: number): number => (nowMs - epochMs) / DAY_MS;
  if (daysSince(introducedMs) < 2 || random.chance(0.2))
    return daysSince(introducedMs) > DAYS_UNTIL_SETTLED
      ? { stage: 'ended', endReason: 'no reply' }
      : { stage: 'introduced' };
  const dateMs = eveningAfter(introducedMs, random.integer(3, 9));
  if (daysSince(dateMs) < 1.5)
    return { stage: 'date set', dateAt: toInstant(dateMs), datePlace: random.pick(PLACES) };
  const metAt = toInstant(dateMs);
  if (daysSince(dateMs) < DAYS_UNTIL_SETTLED) return { stage: 'met', metAt };
  if (random.chance(0.18)) return { stage: 'relationship', metAt };
  return {
    stage: 'ended',
    metAt,
    endReason: random.pick(END_REASONS.filter((reason) => reason !== 'no-show')),
  };
}

export const seedStages: SeedStep = async ({ client, random, nowMs, timeZone }) => {
  const dayOf = (epochMs: number): CalendarDate => dateIn(epochMs, timeZone);
  const eveningAfter = (epochMs: number, days: number): number =>
    startOfDay(addDays(dayOf(epochMs), days), timeZone) + random.pick([18, 19, 19.5, 20]) * HOUR_MS;
  const people = await readAll(client, 'profiles', ['status', 'consent']);
  const willing = new Set(people.filter(mayBeIntroduced).map(({ id }) => id));
  const matches = await readAll(client, 'matches', ['at', 'stage', 'profileA', 'profileB']);

  const courses = matches
    .filter(({ profileA, profileB }) => willing.has(profileA) && willing.has(profileB))
    .sort((a, b) => a.at.localeCompare(b.at))
    .flatMap((match) => {
      const introducedMs = toEpochMs(match.at) + random.integer(10, 72) * HOUR_MS;
      if (introducedMs > nowMs || random.chance(0.25)) return [];
      const course = courseAfter(introducedMs, { nowMs, eveningAfter }, random);
      return { match, move: { id: match.id, introducedAt: toInstant(introducedMs), ...course } };
    });
  const untouched = courses.filter(({ match }) => match.stage === 'matched');
  await writeAll(
    client,
    'update',
    'matches',
    untouched.map(({ move }) => move),
  );

  const feedback = courses
    .filter(({ move }) => move.stage === 'met')
    .flatMap(({ match }) => [match.profileA, match.profileB].map((profile) => ({ match: match.id, profile })))
    .filter(() => random.chance(0.94))
    .map((side) => {
      const verdict = random.weighted([
        ['keen', 7],
        ['unsure', 2],
        ['not keen', 1],
      ]);
      return { id: random.id(), ...side, verdict, comment: COMMENTS[verdict] };
    });
  await createMissing(client, 'feedback', feedback);
};
