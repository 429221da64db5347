import type { Id } from '@/domain/ids';
import {
  type Consent,
  CONSENT_PURPOSES,
  type Gender,
  GENDERS,
  type Preference,
  type Profile,
} from '@/domain/profile';
import { fold, listOf } from '@/domain/text';
import { DAY_MS, toInstant } from '@/domain/time';
import type { Random } from './random';
import {
  CITIES,
  EDUCATIONS,
  FICTIONAL_PHONE_BLOCKS,
  HERITAGES,
  HOPES,
  INTERESTS,
  NEUTRAL_NAMES,
  OCCUPATIONS,
  RELIGIONS,
} from './vocabulary';

/** Every invented person carries it, so that they can be told from real ones in any agency. */
export const SAMPLE_TAG = 'sample';

export type SamplePerson = Omit<
  Profile,
  'availability' | 'created' | 'photos' | 'birthYear' | 'neverIntroduce' | 'custom'
> & {
  id: Id;
};

const YEAR_MS = 365.25 * DAY_MS;
const MEAN_HEIGHT_CM: Record<Gender, number> = { woman: 167, man: 180, nonbinary: 173 };
const CONSENT_SHARE: Record<Consent['purpose'], number> = { matchmaking: 1, sharing: 0.93, marketing: 0.4 };

export const sampleEmail = (name: string): string =>
  `${fold(name)
    .replaceAll(' ', '.')
    .replace(/[^a-z0-9.]/g, '')}@example.com`;

function phoneNumber(serial: number): string {
  const blocks = FICTIONAL_PHONE_BLOCKS.length;
  // 387 shares no factor with 1,000, so it shuffles a block without repeating a number.
  const line = String((Math.floor(serial / blocks) * 387) % 1000).padStart(3, '0');
  return serial < blocks * 1000 ? `${FICTIONAL_PHONE_BLOCKS[serial % blocks]}${line}` : '';
}

function seekingOf(gender: Gender, random: Random): Gender[] {
  if (gender === 'nonbinary')
    return random.chance(0.6) ? [...GENDERS] : [random.pick(['woman', 'man'] as const), gender];
  return random.weighted<Gender[]>([
    [[gender === 'woman' ? 'man' : 'woman'], 76],
    [[gender], 11],
    [['woman', 'man'], 5],
    [[...GENDERS], 8],
  ]);
}

function preferencesOf(age: number, interests: string[], random: Random): Preference[] {
  const [min, max] = [Math.max(21, age - random.integer(4, 9)), age + random.integer(4, 10)];
  const options: [Preference, number][] = [
    [{ criterion: 'age', weight: random.pick(['must', 3] as const), min, max }, 0.9],
    [
      { criterion: 'distanceKm', weight: random.pick(['must', 2] as const), max: random.pick([30, 50, 100]) },
      0.7,
    ],
    [{ criterion: 'smoking', weight: random.pick(['must', 2] as const), anyOf: ['no'] }, 0.4],
    [{ criterion: 'wantsChildren', weight: 3, anyOf: ['yes', 'maybe'] }, age < 42 ? 0.3 : 0],
    [{ criterion: 'interests', weight: 1, anyOf: interests.slice(0, 2) }, 0.4],
  ];
  return options.filter(([, share]) => random.chance(share)).map(([preference]) => preference);
}

/** `serial` keeps the email and the phone unique. As in a real pool, some answers are unknown. */
export function samplePerson(
  random: Random,
  serial: number,
  joinedMs: number,
  cities = CITIES,
): SamplePerson {
  const gender = random.weighted(Object.entries({ woman: 49, man: 46, nonbinary: 5 })) as Gender;
  const { given, family, language } = random.weighted(HERITAGES);
  const cardName = random.pick(gender === 'nonbinary' ? NEUTRAL_NAMES : given[gender]);
  const name = `${cardName} ${random.pick(family)}`;
  const age = Math.min(74, 22 + Math.abs(random.normal(15, 10)));
  const { city, lat, lon } = random.weighted(cities);
  const near = (degrees: number): number => Number(random.normal(degrees, 0.03).toFixed(4));
  const interests = random.some(INTERESTS, random.integer(3, 6));
  const pastimes = listOf(interests.slice(0, 3), 'and');
  const usually = <Value>(value: Value): Value | '' => (random.chance(0.88) ? value : '');
  return {
    id: random.id(),
    ref: '',
    name,
    cardName,
    email: sampleEmail(`${name}${serial}`),
    phone: phoneNumber(serial),
    gender,
    seeking: seekingOf(gender, random),
    birthDate: toInstant(joinedMs - age * YEAR_MS).slice(0, 10),
    city,
    location: { lat: near(lat), lon: near(lon) },
    heightCm: usually(Math.round(random.normal(MEAN_HEIGHT_CM[gender], 6.5))) || 0,
    occupation: random.pick(OCCUPATIONS),
    education: usually(random.pick(EDUCATIONS)),
    interests,
    languages: [...new Set([language, 'German', ...(random.chance(0.7) ? ['English'] : [])])],
    smoking: usually(random.chance(0.78) ? 'no' : random.pick(['sometimes', 'yes'] as const)),
    children: usually(random.chance((age - 24) / 45) ? 'yes' : 'no'),
    wantsChildren: usually(age > 47 ? 'no' : random.pick(['yes', 'yes', 'maybe', 'no'] as const)),
    religion: random.chance(0.6) ? random.pick(RELIGIONS) : '',
    bio: `I make time for ${pastimes}.`,
    summary: `Makes time for ${pastimes}. ${random.pick(HOPES)}`,
    tags: [SAMPLE_TAG],
    consent: CONSENT_PURPOSES.map((purpose) => ({
      purpose,
      given: random.chance(CONSENT_SHARE[purpose]),
      at: toInstant(joinedMs),
      source: 'sample sign-up form',
    })),
    status: random.chance(0.94) ? 'active' : random.pick(['paused', 'paused', 'archived'] as const),
    preferences: preferencesOf(Math.floor(age), interests, random),
  };
}
