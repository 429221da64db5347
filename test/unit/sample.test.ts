import { areOpenToEachOther, Crowd } from '@/cli/sample/crowd';
import { samplePerson } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { swipeTimes } from '@/cli/sample/rhythm';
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
  expect(likeShare).toBeGreaterThan(0.15);
  expect(likeShare).toBeLessThan(0.5);
});

test.each(['Europe/Berlin', 'Pacific/Auckland'])('history follows the clock in %s, up to now', (timeZone) => {
  const times = swipeTimes(new Random('times'), { days: 91, untilMs: NOW.epochMs, perDay: 200, timeZone });
  const clocks = times.map((time) => new Date(wallClockMs(time, timeZone)));
  const inHour = (hour: number) => clocks.filter((clock) => clock.getUTCHours() === hour).length;
  const onDay = (day: number) => clocks.filter((clock) => clock.getUTCDay() === day).length;

  expect(inHour(21)).toBeGreaterThan(10 * inHour(4));
  expect(onDay(0)).toBeGreaterThan(1.4 * onDay(5));
  expect(times.at(-1)).toBeLessThanOrEqual(NOW.epochMs);
  expect(times.at(-1)).toBeGreaterThan(NOW.epochMs - 2 * 3_600_000);
});
