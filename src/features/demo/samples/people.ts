import type { Id } from '@/domain/ids';
import type { Gender, Profile } from '@/domain/profile';
import { fold } from '@/domain/text';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { emptyValues } from '@/domain/validation/rules';

export const blankProfile = (id: Id): Profile =>
  ({ ...emptyValues(PROFILE_RULES), id, created: '', photos: [] }) as unknown as Profile;

const sampleId = (name: string): Id => fold(name).replace(/\W/g, '').padEnd(15, '0').slice(0, 15);

type Line = [
  name: string,
  gender: Gender,
  birthDate: string,
  city: string,
  occupation: string,
  interests: string,
];

const LINES: Line[] = [
  ['Anna Lindqvist', 'woman', '1988-03-09', 'Berlin', 'Architect', 'cello, hiking'],
  ['Ben Okafor', 'man', '1985-07-21', 'Berlin', 'Paediatrician', 'jazz, hiking'],
  ['Clara Voss', 'woman', '1991-11-02', 'Hamburg', 'Editor', 'theatre, sailing'],
  ['Hugo Marchetti', 'man', '1987-01-15', 'Hamburg', 'Chef', 'cooking, sailing'],
  ['Élodie Müller', 'woman', '1979-05-30', 'Munich', 'Judge', 'opera, skiing'],
  ['Jonas Petrov', 'man', '1976-09-12', 'Munich', 'Engineer', 'skiing, chess'],
  ['Ida Novak', 'woman', '1994-02-18', 'Leipzig', 'Illustrator', 'climbing, film'],
  ['Kim Sato', 'nonbinary', '1992-08-04', 'Berlin', 'Sound designer', 'jazz, film'],
  ['Leyla Demir', 'woman', '1983-12-27', 'Cologne', 'Pharmacist', 'tango, cooking'],
  ['Mateo Ruiz', 'man', '1981-04-06', 'Cologne', 'Teacher', 'tango, cycling'],
  ['Nora Haddad', 'woman', '1990-06-23', 'Berlin', '', 'running'],
  ['Oskar Brandt', 'man', '', 'Leipzig', 'Carpenter', 'climbing'],
  ['Priya Raman', 'woman', '1986-10-10', 'Munich', 'Data analyst', 'chess, running'],
  ['Tomasz Wolny', 'man', '1989-03-28', '', 'Pilot', 'cycling, film'],
];

const STATUSES: Record<string, Profile['status']> = {
  'Kim Sato': 'suspended',
  'Nora Haddad': 'paused',
  'Mateo Ruiz': 'paused',
  'Tomasz Wolny': 'archived',
};

/** All invented. A few have gaps, to show what is not known. */
export const PEOPLE: readonly Profile[] = LINES.map(
  ([name, gender, birthDate, city, occupation, interests]) => ({
    ...blankProfile(sampleId(name)),
    name,
    gender,
    birthDate,
    city,
    occupation,
    email: `${fold(name).replace(' ', '.')}@example.com`,
    interests: interests.split(', '),
    status: STATUSES[name] ?? 'active',
  }),
);

export const [ANNA, BEN, CLARA, HUGO, ELODIE, JONAS, IDA] = PEOPLE as [
  ...[Profile, Profile, Profile, Profile],
  ...[Profile, Profile, Profile],
];

/** For Anna. */
export const CANDIDATES = PEOPLE.filter(({ gender }) => gender === 'man');

export const MARIA = { id: sampleId('Maria Keller'), name: 'Maria Keller' };
export const SAMUEL = { id: sampleId('Samuel Adler'), name: 'Samuel Adler' };

const distinct = (words: string[]): string[] => [...new Set(words)].filter(Boolean).sort();

export const CITIES = distinct(PEOPLE.map(({ city }) => city));
export const INTERESTS = distinct(PEOPLE.flatMap(({ interests }) => interests));

export function findPeople(people: readonly Profile[], text: string): Profile[] {
  const words = fold(text).split(/\s+/);
  return people.filter(({ name, email, city, occupation, interests }) =>
    words.every((word) => fold([name, email, city, occupation, ...interests].join(' ')).includes(word)),
  );
}
