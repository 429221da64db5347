import { setImmediate } from 'node:timers/promises';
import { type Act, performInOrder } from '@/cli/demo/acts';
import { lookOf } from '@/cli/demo/look';
import { appMoments, dueAfter } from '@/cli/demo/rhythm';
import { sell } from '@/cli/demo/sales';
import { couples } from '@/cli/demo/stories/couples';
import type { Turn } from '@/cli/demo/world';
import { areOpenToEachOther, Crowd } from '@/cli/sample/crowd';
import { samplePerson } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { answerOf, meetsMusts } from '@/cli/sample/taste';
import { DAY_MS, HOUR_MS } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { checkFields } from '@/domain/validation/rules';
import { wallClockMs } from '@/domain/zonedTime';

const NOW = { epochMs: Date.parse('2027-03-09T12:30:00Z'), today: '2027-03-09' };

function people(count: number, seed = 'people') {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, serial) => samplePerson(random, serial, NOW.epochMs));
}

test('a seed decides who the people are', () => {
  expect(people(20)).toEqual(people(20));
  expect(people(20)).not.toEqual(people(20, 'others'));
});

test('sample people are valid, distinct, varied and plainly fictional', () => {
  const pool = people(2000);
  const problems = pool.flatMap((person) =>
    Object.values({ ...checkFields(PROFILE_RULES, person).problems, ...profileProblems(person, NOW) }),
  );
  expect(problems).toEqual([]);
  for (const field of ['id', 'email', 'phone'] as const)
    expect(new Set(pool.map((person) => person[field])).size).toBe(2000);
  expect(pool.filter(({ email, tags }) => !email.endsWith('@example.com') || tags[0] !== 'sample')).toEqual(
    [],
  );
  const orientations = new Set(pool.flatMap(({ gender, seeking }) => seeking.map((other) => gender + other)));
  expect(orientations.size).toBe(9);
});

test('a crowd answers each pair once, within its orientations, and then runs short', () => {
  const pool = new Map(people(40).map((person) => [person.id, person]));
  const crowd = new Crowd(new Random('crowd'));
  crowd.add([...pool.values()]);
  const answers = [];
  for (let answer = crowd.next(); answer; answer = crowd.next()) answers.push(answer);

  expect(answers.length).toBeGreaterThan(400);
  expect(new Set(answers.map(({ swiper, target }) => swiper + target)).size).toBe(answers.length);
  expect(
    answers.every(({ swiper, target }) => areOpenToEachOther(pool.get(swiper)!, pool.get(target)!)),
  ).toBe(true);
  const likeShare = answers.filter(({ decision }) => decision === 'like').length / answers.length;
  expect(likeShare).toBeGreaterThan(0.1);
  expect(likeShare).toBeLessThan(0.5);
});

test('an app that filters by musts goes by the musts as they are now, and can bring about a match', () => {
  const pool = people(200);
  const crowd = new Crowd(new Random('crowd'), { replyShare: 0, goodwill: 1, filtersByMusts: true });
  crowd.add(pool);
  const fussy = pool.slice(0, 100);
  const nobodyWillDo = [{ criterion: 'age' as const, weight: 'must' as const, min: 99 }];
  crowd.update(fussy.map((one) => ({ ...one, preferences: nobodyWillDo })));
  const answers = Array.from({ length: 200 }, () => crowd.next()!);
  expect(answers.filter(({ swiper }) => fussy.some(({ id }) => id === swiper))).toEqual([]);

  const { swiper, target, decision } = crowd.nextMatch()!;
  expect(decision).toBe('like');
  expect(answers).toContainEqual(expect.objectContaining({ swiper: target, target: swiper, decision }));
});

test('acts overlap, unless they share a person, are hours apart, or one runs alone', async () => {
  const act = (hour: number, person: string, rest: Partial<Act> = {}): Act => ({
    atMs: hour * HOUR_MS,
    about: [person],
    run: setImmediate,
    ...rest,
  });
  async function mostAtOnce(...acts: Act[]) {
    let [underWay, most] = [0, 0];
    await performInOrder(acts, async ({ run }) => {
      most = Math.max(most, ++underWay);
      await run();
      underWay--;
    });
    expect(underWay).toBe(0);
    return most;
  }
  expect(await mostAtOnce(...[...'abcde'].map((person) => act(9, person)))).toBe(3);
  expect(await mostAtOnce(act(9, 'a'), act(10, 'a'))).toBe(1);
  expect(await mostAtOnce(act(15, 'a'), act(9, 'b'))).toBe(1);
  expect(await mostAtOnce(act(9, 'a'), act(9, 'b', { runsAlone: true }), act(9, 'c'))).toBe(1);
});

test('nobody says yes against a must, and a wish that is met makes a yes likelier', () => {
  const pool = people(120);
  const pairs = pool.flatMap((one) => pool.map((other) => [one, other] as const));
  const likes = ([one, other]: (typeof pairs)[number]) =>
    answerOf(one, other, NOW.today, 2).decision === 'like';
  const ruledOut = pairs.filter(([one, other]) => !meetsMusts(one, other, NOW.today));
  expect(ruledOut.length).toBeGreaterThan(5000);
  expect(ruledOut.filter(likes)).toEqual([]);

  const wish = {
    seeking: [],
    preferences: [{ criterion: 'smoking' as const, weight: 3 as const, anyOf: ['no'] }],
  };
  const likesOf = (smoking: 'no' | 'yes') =>
    pairs.filter(([one, other]) =>
      likes([
        { ...one, ...wish },
        { ...other, smoking },
      ]),
    ).length;
  expect(likesOf('no')).toBeGreaterThan(1.2 * likesOf('yes'));

  const fussy = {
    ...pool[0]!,
    ...wish,
    preferences: [{ criterion: 'age' as const, weight: 'must' as const, min: 99 }],
  };
  expect(answerOf(fussy, pool[1]!, NOW.today)).toEqual({ decision: 'pass', reason: 'Age' });
});

test('a portrait suits its sitter', () => {
  const look = (gender: 'woman' | 'man', birthDate: string) =>
    lookOf({ id: 'a', gender, birthDate, languages: [] }, 2027);
  expect(look('woman', '1995-01-01').facialHairProbability).toBe(0);
  expect(look('man', '1995-01-01').facialHairProbability).toBeGreaterThan(0);
  expect(look('woman', '1960-01-01')).toMatchObject({
    face: ['old'],
    head: expect.arrayContaining(['grayBun']),
  });
  expect(look('woman', '1995-01-01').face).not.toContain('old');
});

describe.each(['Europe/Berlin', 'Pacific/Auckland'])('in %s', (timeZone) => {
  const span = { fromMs: NOW.epochMs - 14 * DAY_MS, toMs: NOW.epochMs, timeZone };
  const hourOf = (time: number) => new Date(wallClockMs(time, timeZone)).getUTCHours();
  const swipesIn = (part: typeof span) => appMoments(part, 'swipes', () => 2400);

  test('the day has a shape, and is never still for long', () => {
    const times = swipesIn(span);
    const inHour = (hour: number) => times.filter((time) => hourOf(time) === hour).length;
    expect(inHour(21)).toBeGreaterThan(3 * inHour(4));
    expect(Math.max(...times.slice(1).map((time, n) => time - times[n]!))).toBeLessThan(3 * 60_000);
  });

  test('an hour is the same whether it is played at once or five seconds at a time', () => {
    const fromMs = NOW.epochMs - HOUR_MS;
    const live = Array.from({ length: 720 }, (_, n) =>
      swipesIn({ timeZone, fromMs: fromMs + n * 5000, toMs: fromMs + (n + 1) * 5000 }),
    );
    expect(live.flat()).toEqual(swipesIn({ ...span, fromMs }));
  });

  test('work is done in office hours, and overdue work is not dated back', () => {
    const times = Array.from({ length: 200 }, (_, n) =>
      dueAfter(span, `work ${n}`, span.fromMs - 5 * DAY_MS, [0, 10]),
    );
    expect(times.filter((time) => time < span.fromMs || hourOf(time) < 9 || hourOf(time) >= 19)).toEqual([]);
  });
});

test('the demo gives nobody two dates on one day', async () => {
  const [busy, ...others] = people(11).map((one) => ({
    ...one,
    status: 'active',
    consent: one.consent.map((entry) => ({ ...entry, given: true })),
  }));
  const days: string[] = [];
  const update = async (_: string, { dateAt }: { dateAt?: string }) =>
    dateAt && days.push(dateAt.slice(0, 10));
  const turn = {
    ...{ fromMs: NOW.epochMs, timeZone: 'UTC', clock: { nowMs: NOW.epochMs } },
    ...{ customers: [], colleagues: new Map(), owner: { collection: () => ({ update }) } },
    people: new Map([busy, ...others].map((one) => [one.id, one])),
    matches: others.map(({ id }) => ({
      ...{ id, profileA: busy.id, profileB: id },
      ...{ stage: 'introduced', introducedAt: '2027-03-01 12:00:00.000Z', dateAt: '' },
    })),
  } as unknown as Turn;
  for (const act of await couples(turn)) await act.run();
  // A date is two to seven days ahead, so more than six cannot differ by chance.
  expect(days.length).toBeGreaterThan(6);
  expect(days).toEqual([...new Set(days)]);
});

test('the demo sells nothing while no package is on sale', async () => {
  const send = jest.fn();
  await sell({ send } as never, new Random('sale'), [], { profile: 'anyone000000000' });
  expect(send).not.toHaveBeenCalled();
});
