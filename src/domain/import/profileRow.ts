import { ADULT_AGE, ageOf, type Profile } from '@/domain/profile';
import { yearOf } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { checkFields, type Now, numberBetween } from '@/domain/validation/rules';
import { aboutCell, type Cell } from './columns';

const asWritten = (text: string): string => text;
const choice = (text: string): string => text.toLowerCase();
const list = (text: string): string[] => text.split(/[;,\n]/).flatMap((item) => item.trim() || []);

/** How the text of each known column becomes a value for its rule. */
const READERS = {
  ref: asWritten,
  name: asWritten,
  email: asWritten,
  phone: asWritten,
  gender: choice,
  seeking: (text: string) => list(choice(text)),
  birthDate: asWritten,
  birthYear: asWritten,
  age: asWritten,
  city: asWritten,
  lat: asWritten,
  lon: asWritten,
  heightCm: asWritten,
  occupation: asWritten,
  education: asWritten,
  interests: list,
  languages: list,
  smoking: choice,
  children: choice,
  wantsChildren: choice,
  religion: asWritten,
  bio: asWritten,
  tags: list,
  status: choice,
};

export type ProfileField = keyof typeof READERS;

export const PROFILE_FIELDS = Object.keys(READERS) as ProfileField[];

const CELL_RULES = {
  ...PROFILE_RULES,
  age: numberBetween(1, 120),
  lat: numberBetween(-90, 90),
  lon: numberBetween(-180, 180),
};

type CellValues = Partial<Profile> & { age?: number; lat?: number; lon?: number };

export type ProfileReading = { values: Partial<Profile>; losses: string[] } | { refusal: string };

/** A birth that makes someone a minor refuses the row. One that is impossible is only a bad cell. */
function impossibleBirth(values: CellValues, now: Now): string | undefined {
  const years = ageOf(values, now.today)?.years;
  if (years === undefined || (years >= 0 && years < ADULT_AGE)) return undefined;
  return Object.values(profileProblems({ ...values, name: 'anyone' }, now))[0];
}

function readCell(
  { field, text }: Cell<ProfileField> & { field: ProfileField },
  now: Now,
): CellValues | string {
  const { values, problems } = checkFields(CELL_RULES, { [field]: READERS[field](text) });
  return problems[field] ?? impossibleBirth(values, now) ?? values;
}

function addCustom(
  custom: Profile['custom'] | undefined,
  { title, text }: Cell<string>,
): CellValues | string {
  const { values, problems } = checkFields(PROFILE_RULES, { custom: { ...custom, [title]: text } });
  if (problems.custom) return problems.custom;
  return Object.hasOwn(values.custom as object, title) ? values : 'A custom field cannot have this name.';
}

/** A bad cell costs that cell. Only a row that names nobody, or a minor, is refused. */
export function readProfile(cells: readonly Cell<ProfileField>[], now: Now): ProfileReading {
  const read: CellValues = {};
  const losses: string[] = [];
  for (const cell of cells) {
    const result = cell.field ? readCell({ ...cell, field: cell.field }, now) : addCustom(read.custom, cell);
    if (typeof result === 'string') losses.push(aboutCell(cell, result));
    else Object.assign(read, result);
  }

  const { age, lat, lon, ...values } = read;
  if (values.birthDate) delete values.birthYear;
  else if (age && !values.birthYear) values.birthYear = yearOf(now.today) - Math.floor(age);
  if (lat !== undefined && lon !== undefined) values.location = { lat, lon };
  else if ((lat ?? lon) !== undefined) losses.push('the location: It needs both a lat and a lon.');

  const [problem] = Object.values(profileProblems(values, now));
  return problem ? { refusal: [problem, ...losses].join(' ') } : { values, losses };
}
