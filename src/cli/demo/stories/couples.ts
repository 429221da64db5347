import type { Act } from '@/cli/demo/acts';
import { dueAfter } from '@/cli/demo/rhythm';
import { colleagueFor, isAvailable, isRecent, type Story, todayIn, type Turn } from '@/cli/demo/world';
import { Random } from '@/cli/sample/random';
import { answerOf } from '@/cli/sample/taste';
import type { Verdict } from '@/domain/feedback';
import type { Id } from '@/domain/ids';
import { type Match, partnerOf, verdictOf } from '@/domain/match';
import { addDays, HOUR_MS, type Instant, toEpochMs, toInstant } from '@/domain/time';
import { dateIn, startOfDay } from '@/domain/zonedTime';
import { call } from '@/protocol/endpoint';
import { INTRODUCTIONS_API } from '@/protocol/introductions';

const PLACES = [
  'Café Sample',
  'The wine bar on the square',
  'Botanical garden, main gate',
  'The trattoria by the canal',
];

const COMMENTS: Record<Verdict, string[]> = {
  keen: ['Talked until closing time.', 'Laughed a lot, and would like to meet again.'],
  unsure: ['Pleasant, but wants to sleep on it.'],
  'not keen': ['Friendly, and no more than that.', 'Found that they want different things.'],
};

const END_REASONS: [Match['endReason'], number][] = [
  ['no spark', 9],
  ['different goals', 5],
  ['met someone else', 2],
  ['distance', 2],
];

/** Before this, a date is booked together with the introduction, and has an outcome but no feedback. */
const DAYS_IN_DETAIL = 16;

/** The next step of a match, which is the same whenever it is asked for. */
function nextSteps(turn: Turn, match: Match): Act[] {
  const { id, stage, dateAt, dateNumber } = match;
  const about = [match.profileA, match.profileB];
  const colleague = colleagueFor(turn, ...about);
  const random = new Random(`${stage} ${dateNumber} ${id}`);
  const goesQuiet = new Random(`quiet ${id}`).chance(0.15);
  const step = (since: Instant, days: [number, number], run: Act['run'], seed = ''): Act[] => [
    { atMs: dueAfter(turn, id + stage + seed, toEpochMs(since), days), about, run },
  ];
  const update = (values: Partial<Match>): Promise<unknown> =>
    colleague.collection('matches').update(id, values);
  const end = (endReason: Match['endReason']) => (): Promise<unknown> =>
    update({ stage: 'ended', endReason });
  // A step mails the two, and a plain write does not. The app's matches arrange themselves by phone.
  const isMailed = (): boolean =>
    isRecent(turn.clock.nowMs) && turn.customers.some(({ profile }) => about.includes(profile));

  function newDate(): Pick<Match, 'dateAt' | 'datePlace'> {
    const taken = turn.matches
      .filter((one) => one.dateAt && (about.includes(one.profileA) || about.includes(one.profileB)))
      .map((one) => dateIn(toEpochMs(one.dateAt), turn.timeZone));
    let day = addDays(todayIn(turn), random.integer(2, 7));
    while (taken.includes(day)) day = addDays(day, 1);
    // Kept on the match, so that the later bookings of this span see it.
    match.dateAt = toInstant(startOfDay(day, turn.timeZone) + random.pick([18, 19, 19.5, 20]) * HOUR_MS);
    return { dateAt: match.dateAt, datePlace: random.pick(PLACES) };
  }

  function introduce(): Promise<unknown> {
    const { nowMs } = turn.clock;
    if (isMailed()) return call(colleague, INTRODUCTIONS_API.introduce, { match: id });
    if (isRecent(nowMs, DAYS_IN_DETAIL) || goesQuiet) return update({ stage: 'introduced' });
    return update({ stage: 'date set', introducedAt: toInstant(nowMs), ...newDate() });
  }

  const book = (): Promise<unknown> =>
    isMailed() ? call(colleague, INTRODUCTIONS_API.book, { match: id, ...newDate() }) : update(newDate());

  function giveFeedback(profile: Id): Promise<unknown> {
    const [one, other] = [turn.people.get(profile), turn.people.get(partnerOf(match, profile))];
    const isKeen = one && other && answerOf(one, other, todayIn(turn), 0.3).decision === 'like';
    const verdict = isKeen ? 'keen' : turn.random.pick(['unsure', 'not keen'] as const);
    const comment = turn.random.pick(COMMENTS[verdict]);
    return colleague.collection('feedback').create({ match: id, profile, verdict, comment });
  }

  async function conclude(chanceOfLove: number): Promise<unknown> {
    const met = match.metAt ? {} : { metAt: dateAt };
    if (!random.chance(chanceOfLove))
      return update({ ...met, stage: 'ended', endReason: random.weighted(END_REASONS) });
    for (const person of about.flatMap((one) => turn.people.get(one) ?? []))
      person.availability = 'relationship';
    return update({ ...met, stage: 'relationship' });
  }

  const areAvailable = about.every((one) => isAvailable(turn.people.get(one)));
  if (stage === 'matched') return step(match.at, [0.3, 3], areAvailable ? introduce : end('other'));
  if (!areAvailable) return step(match.introducedAt, [2, 5], end('met someone else'));
  if (stage === 'introduced')
    return goesQuiet
      ? step(match.introducedAt, [9, 14], end('no reply'))
      : step(match.introducedAt, [0.5, 3], book);

  const held = dateAt || match.metAt;
  if (stage === 'date set' && random.chance(0.04)) return step(held, [0.5, 2], end('no-show'));
  if (stage === 'date set' && !isRecent(toEpochMs(held), DAYS_IN_DETAIL))
    return step(held, [2, 6], () => conclude(0.13));
  const silent = about.filter((one) => !verdictOf(match, one));
  if (silent.length > 0) return silent.flatMap((one) => step(held, [0.5, 4], () => giveFeedback(one), one));
  if (stage === 'met') return step(held, [5, 9], () => conclude(0));
  return dateNumber === 1 ? step(held, [4, 7], book) : step(held, [5, 12], () => conclude(0.4));
}

export const couples: Story = (turn) => turn.matches.flatMap((match) => nextSteps(turn, match));
