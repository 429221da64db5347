import { createMissing } from '@/cli/client/records';
import type { Act } from '@/cli/demo/acts';
import { dueAfter } from '@/cli/demo/rhythm';
import { anyColleague, isAvailable, pairKey, rowsOf, type Story, todayIn, type Turn } from '@/cli/demo/world';
import { answerOf, type Member } from '@/cli/sample/taste';
import type { Evening } from '@/domain/evenings/evening';
import { type Id, newId } from '@/domain/ids';
import { ageOf, type Gender } from '@/domain/profile';
import { addDays, DAY_MS, HOUR_MS, MINUTE_MS, toEpochMs, toInstant } from '@/domain/time';
import { dateIn, startOfDay } from '@/domain/zonedTime';
import { call } from '@/protocol/endpoint';
import { EVENINGS_API, type PaperAnswer } from '@/protocol/evenings';

const EVENING = {
  name: 'Sample evening',
  place: 'The Sample Bar',
  minAge: 30,
  maxAge: 45,
  womenPlaces: 7,
  menPlaces: 7,
};
/** Counted from the first start. After these there is one a week. */
const DAYS = [-38, -6, 2];
const MOOD = 0.4;
/** The colleagues leave an evening to a visitor for this long after its start, or for a day once it has begun. */
const LEFT_OPEN_MS = 3 * HOUR_MS;

function guestsOf(turn: Turn, gender: Gender, sought: Gender): Member[] {
  const suits = (one: Member): boolean => {
    const age = ageOf(one, todayIn(turn))?.years ?? 0;
    const isOfAge = age >= EVENING.minAge && age < EVENING.maxAge;
    return isOfAge && one.gender === gender && one.seeking.join() === sought && one.city === 'Berlin';
  };
  return turn.random.some([...turn.people.values()].filter(isAvailable).filter(suits), EVENING.womenPlaces);
}

/** Nearly all are checked in already, so that a visitor can start the first round at once. */
async function plan(turn: Turn): Promise<void> {
  const today = todayIn(turn);
  const days = DAYS.map((count) => addDays(dateIn(turn.startedMs, turn.timeZone), count));
  const day = days.find((one) => one > today) ?? addDays(today, 7);
  const [host, evening] = [anyColleague(turn, day), newId()];
  const startsAt = toInstant(startOfDay(day, turn.timeZone) + 19 * HOUR_MS);
  await host.collection('evenings').create({ ...EVENING, id: evening, startsAt });
  const guests = [...guestsOf(turn, 'woman', 'man'), ...guestsOf(turn, 'man', 'woman')];
  const statusOf = (place: number): 'booked' | 'arrived' => (place % 7 === 4 ? 'booked' : 'arrived');
  const attendees = guests.map(({ id }, place) => ({
    id: newId(),
    evening,
    profile: id,
    status: statusOf(place),
  }));
  await createMissing(host, 'attendees', attendees);
}

/** Enters the answers that are still owed by the guests who speak now. */
async function answerAsGuests(turn: Turn, id: Id, speaks: (guest: Id) => boolean): Promise<void> {
  const { seats } = await call(turn.owner, EVENINGS_API.overview, { id });
  const answers = seats
    .flatMap(
      ({ a, b, answerA, answerB }) =>
        [
          [a, b, answerA],
          [b, a, answerB],
        ] as const,
    )
    .flatMap(([swiper, target, given]): PaperAnswer[] => {
      const [one, other] = [turn.people.get(swiper), turn.people.get(target)];
      if (given || !one || !other || !speaks(swiper)) return [];
      turn.acquainted.add(pairKey(swiper, target));
      return [{ swiper, target, decision: answerOf(one, other, todayIn(turn), MOOD).decision }];
    });
  if (answers.length > 0) await call(anyColleague(turn, id), EVENINGS_API.answers, { id, answers });
}

async function host(turn: Turn, { id, status, roundMinutes }: Evening): Promise<void> {
  const colleague = anyColleague(turn, id);
  while (status !== 'closed' && (await call(colleague, EVENINGS_API.nextRound, { id })).seats.length > 0) {
    turn.clock.advanceTo(turn.clock.nowMs + (roundMinutes + 2) * MINUTE_MS);
    await answerAsGuests(turn, id, () => true);
  }
  await call(colleague, EVENINGS_API.release, { id });
}

/** At an evening that a visitor runs, guest number 1 is the visitor's to play. */
async function playGuests(turn: Turn, { id }: Evening): Promise<void> {
  const [first] = await rowsOf(turn, 'attendees', `evening = "${id}" && number = 1`);
  await answerAsGuests(turn, id, (guest) => guest !== first?.profile && turn.random.chance(0.6));
}

export const evenings: Story = async (turn) => {
  const open = await rowsOf(turn, 'evenings', 'status != "released"');
  const acts = open.flatMap((evening): Act[] => {
    const startsMs = toEpochMs(evening.startsAt);
    const leftOpenMs = evening.status === 'planned' ? LEFT_OPEN_MS : DAY_MS;
    if (evening.name === EVENING.name && startsMs < Date.now() - leftOpenMs)
      return [{ atMs: startsMs, about: [], runsAlone: true, run: () => host(turn, evening) }];
    return evening.status === 'running'
      ? [{ atMs: turn.fromMs, about: [], run: () => playGuests(turn, evening) }]
      : [];
  });
  if (open.some(({ name }) => name === EVENING.name)) return acts;
  return [
    ...acts,
    { atMs: dueAfter(turn, 'evening', turn.fromMs, [0, 0]), about: [], run: () => plan(turn) },
  ];
};
