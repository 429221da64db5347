import { ADULT_AGE, ageOf } from '@/domain/profile';
import { fold } from '@/domain/text';
import { yearOf } from '@/domain/time';
import { MOST_CUSTOM_FIELDS, PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { checkFields, id, type Now, numberBetween } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { readAnswer } from './cells/answers';
import { readDate } from './cells/dates';
import { type HeightUnit, readHeight } from './cells/heights';
import { genderOf, type LetterM, readList, readSeeking, readWords } from './cells/lists';
import { readPhone } from './cells/phones';
import { readChildren, readNumber, readProfileStatus, readSmoking, readWantsChildren } from './cells/words';
import { CUSTOM_PREFIX } from './columns';
import { bareEmail, withOneContactEach } from './contactCells';
import { CUSTOM } from './fields';
import {
  aboutCell,
  type Cell,
  type CellReader,
  orderOf,
  readCell,
  retarget,
  type Setting,
  YEARS_AHEAD,
} from './plan';
import { isPreference, readPreferences } from './preferenceRow';
import { type ImportedPerson, PERSON_RULES } from './requests';
import { quote } from './table';

const list: CellReader = (text, { format }) => readList(text, format === 'slashes');

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const READERS: Record<string, CellReader> = {
  email: bareEmail,
  gender: (text, { format }) => genderOf(text, format as LetterM),
  seeking: (text, { format }) => readSeeking(text, format as LetterM),
  birthDate: (text, column, { now }) => readDate(text, orderOf(column), yearOf(now.today)),
  birthYear: readNumber,
  age: (text) => readNumber(text.replace(/ *(?:years?(?: old)?|yrs?|y\/?o|jahre|ans|años)$/i, '')),
  lat: readNumber,
  lon: readNumber,
  heightCm: (text, { format = 'metric' }) => readHeight(text, format as HeightUnit),
  interests: list,
  languages: readWords,
  // Google Contacts lists its own groups, such as "* myContacts", among the user's.
  tags: (text, { format }) => readList(text, format === 'slashes').filter((tag) => !tag.startsWith('* ')),
  smoking: readSmoking,
  children: readChildren,
  wantsChildren: readWantsChildren,
  status: readProfileStatus,
  notes: (text) => [text],
  consent: json,
  preferences: json,
  neverIntroduce: json,
};

/** Our own export holds heights as they were stored, however unlikely. */
const EXPORT_READERS: Record<string, CellReader> = {
  ...READERS,
  heightCm: (text, column, setting) => READERS.heightCm?.(text, column, setting) ?? readNumber(text),
  languages: list,
  tags: list,
};

const CELL_RULES = {
  ...PERSON_RULES,
  matchdeckId: id,
  firstName: PROFILE_RULES.city,
  middleName: PROFILE_RULES.city,
  lastName: PROFILE_RULES.city,
  age: numberBetween(1, 120),
  lat: numberBetween(-90, 90),
  lon: numberBetween(-180, 180),
};

const LONGEST_GIVEN_NAME = 40;

type NameParts = Partial<Record<'name' | 'firstName' | 'middleName' | 'lastName', string>>;

type CellValues = ImportedPerson &
  NameParts &
  Partial<{ matchdeckId: string; age: number; lat: number; lon: number }>;

/** Beside "Vorname", "Name" is the last name, and beside "Apellidos", "Nombre" is the first. */
function fullName({ name, firstName, middleName, lastName }: NameParts): string {
  const part = firstName ?? lastName;
  const isWhole = name && (!part || (firstName && lastName) || ` ${name} `.includes(` ${part} `));
  return isWhole
    ? name
    : [firstName ?? name, middleName, lastName ?? (firstName && name)].filter(Boolean).join(' ');
}

/** Not where the column may hold more than that: a family name, a title, an address. */
function givenNameOf({ name, firstName, lastName }: NameParts): string | undefined {
  const isBesideLastName = lastName && name && !` ${name} `.includes(` ${lastName} `);
  const given = firstName ?? (isBesideLastName ? name : undefined);
  if (!given || /[@\d.,]/.test(given) || given.length > LONGEST_GIVEN_NAME) return undefined;
  const words = fold(given).split(' ');
  const holdsMore = lastName ? words.includes(fold(lastName)) : words.length > 1 && (!name || name === given);
  return holdsMore ? undefined : given;
}

/** A birth that makes someone a minor refuses the row. One that is impossible is only a bad cell. */
function impossibleBirth(values: CellValues, now: Now): string | undefined {
  const years = ageOf(values, now.today)?.years;
  if (years === undefined || (years >= 0 && years < ADULT_AGE)) return undefined;
  return Object.values(profileProblems({ ...values, name: 'anyone' }, now))[0];
}

const isYearAlone = ({ column, text }: Cell): boolean =>
  column.target === 'birthDate' && /^\d{4}$/.test(text);

function addCustom(read: CellValues, { column, text }: Cell): string | undefined {
  const name = column.title.startsWith(CUSTOM_PREFIX)
    ? column.title.slice(CUSTOM_PREFIX.length)
    : column.title;
  const { values, problems } = checkFields(PROFILE_RULES, { custom: { [name]: text } });
  if (problems.custom) return problems.custom;
  if (!Object.hasOwn(values.custom as object, name)) return 'A custom field cannot have this name.';
  read.custom ??= {};
  if (Object.keys(read.custom).length >= MOST_CUSTOM_FIELDS)
    return `A profile has at most ${MOST_CUSTOM_FIELDS} custom fields.`;
  read.custom[name] = text;
  return undefined;
}

/** A cell that does not fit its question is kept beside it, under another name. */
function asAnswer(cell: Cell, { now }: Setting, warnings: string[]): Cell {
  const { column, text } = cell;
  if (!column.customField) return cell;
  const { name } = column.customField;
  const reading = readAnswer(column.customField, text, (day) =>
    readDate(day, orderOf(column), yearOf(now.today) + YEARS_AHEAD),
  );
  const under = (title: string): Cell['column'] => ({ ...column, title: CUSTOM_PREFIX + title });
  if ('answer' in reading) return { column: under(name), text: reading.answer };
  warnings.push(`kept under “${name} (as written)” ${aboutCell(cell, reading.problem)}`);
  return { column: under(`${name} (as written)`), text };
}

function addField(
  read: CellValues,
  cell: Cell,
  readers: Record<string, CellReader>,
  setting: Setting,
): string | undefined {
  const result = readCell(cell, readers, CELL_RULES, setting);
  if ('problem' in result) return result.problem;
  const field = cell.column.target;
  const problem = field.startsWith('birth') && impossibleBirth({ [field]: result.value }, setting.now);
  if (problem) return problem;
  const earlier = (read as Values)[field];
  (read as Values)[field] = Array.isArray(earlier)
    ? [...new Set([...(earlier as unknown[]), ...(result.value as unknown[])])]
    : (earlier ?? result.value);
  return undefined;
}

export type ProfileReading = { values: ImportedPerson; warnings: string[] } | { refusal: string };

/** A bad cell costs that cell. Only a row that names nobody, or a minor, is refused. */
export function readProfile(cells: readonly Cell[], setting: Setting): ProfileReading {
  const isExport = cells.some(({ column }) => column.target === 'matchdeckId');
  const read: CellValues = {};
  const losses: string[] = [];
  const misfits: string[] = [];
  const { asks, unread } = readPreferences(cells.filter(isPreference));
  if (asks.length > 0) read.asks = asks;
  const plain = [
    ...cells.filter((cell) => !isPreference(cell)),
    ...unread.map(({ cell }) => retarget(cell, CUSTOM)),
  ];
  const hasFurther = cells.some(({ column }) => column.target.startsWith('other'));
  for (const given of isExport && !hasFurther ? plain : withOneContactEach(plain, setting.phoneRegion)) {
    const cell = isYearAlone(given) ? retarget(given, 'birthYear') : given;
    const problem =
      cell.column.target === CUSTOM
        ? addCustom(read, isExport ? cell : asAnswer(cell, setting, misfits))
        : addField(read, cell, isExport ? EXPORT_READERS : READERS, setting);
    if (problem) losses.push(aboutCell(cell, problem));
  }

  const { matchdeckId, firstName, middleName, lastName, age, lat, lon, ...values } = read;
  if (matchdeckId) values.id = matchdeckId;
  const name = fullName(read);
  if (name) values.name = isExport ? name : name.replace(/\s+/g, ' ');
  const givenName = givenNameOf(read);
  if (givenName) values.givenName = givenName;
  if (values.birthDate) delete values.birthYear;
  else if (age && !values.birthYear) values.birthYear = yearOf(setting.now.today) - Math.floor(age);
  if (lat !== undefined && lon !== undefined) values.location = { lat, lon };
  else if ((lat ?? lon) !== undefined) losses.push('the location: It needs both a lat and a lon.');

  const [problem] = Object.values(profileProblems(values, setting.now));
  if (problem) return { refusal: [problem, ...losses].join(' ') };
  const warnings = [
    ...losses.map((loss) => `left out ${loss}`),
    ...misfits,
    ...unread.map(({ warning }) => warning),
  ];
  if (values.phone && !isExport) {
    const number = readPhone(values.phone, setting.phoneRegion);
    if (!number)
      warnings.push(`kept phone ${quote(values.phone)}, but it is no number that identifies anyone.`);
    else if (number.startsWith('+')) values.phone = number;
  }
  return { values, warnings };
}
