import * as v from 'valibot';
import { joinChoices } from '@/domain/customAnswers';
import {
  ADULT_AGE,
  ageOf,
  CHILDREN,
  CHOICE_CRITERIA,
  CONSENT_PURPOSES,
  GENDERS,
  nameOf,
  type Preference,
  type Profile,
  PROFILE_STATUSES,
  RANGE_CRITERIA,
  SMOKING,
  WANTS_CHILDREN,
  WEIGHTS,
} from '@/domain/profile';
import { isOwnCriterion, OWN_PREFIX } from '@/domain/suggestions/ownChecks';
import { isCalendarDate } from '@/domain/time';
import {
  anyNumber,
  calendarDate,
  id,
  instant,
  listOfValues,
  type Now,
  numberBetween,
  oneOf,
  orUnknown,
  type Problems,
  type Rule,
  text,
  wholeNumberOrUnknown,
  withShortcut,
} from './rules';

const OLDEST_AGE = 120;
export const MOST_CUSTOM_FIELDS = 100;
const LONGEST_CUSTOM_NAME = 200;
const LONGEST_ANSWER = 5000;
const LONGEST_EMAIL = 254;

const words = listOfValues(text(100), 100);
const weight = v.picklist(WEIGHTS, 'A preference is a must or a wish of weight 1, 2 or 3.');
const bound = v.optional(numberBetween(0, 20_000));

const builtInPreference = v.pipe(
  v.variant(
    'criterion',
    [
      v.object({ criterion: v.picklist(RANGE_CRITERIA), weight, min: bound, max: bound }, 'Needs a weight.'),
      v.object({ criterion: v.picklist(CHOICE_CRITERIA), weight, anyOf: words }, 'Needs a weight and anyOf.'),
    ],
    `Each preference needs a criterion: ${[...RANGE_CRITERIA, ...CHOICE_CRITERIA].join(', ')} or custom.NAME.`,
  ),
  v.check(
    (wish) => 'anyOf' in wish || (wish.min ?? 0) <= (wish.max ?? Infinity),
    'A range must not end before it starts.',
  ),
);

const ownEnd = v.optional(
  v.union(
    [anyNumber(''), v.pipe(v.string(), v.check(isCalendarDate))],
    'The end of a range is a number, or a date written YYYY-MM-DD.',
  ),
);

const ownPreference = v.pipe(
  v.object(
    {
      criterion: v.pipe(
        v.string(),
        v.minLength(OWN_PREFIX.length + 1, 'Name the question after custom.'),
        v.maxLength(OWN_PREFIX.length + LONGEST_CUSTOM_NAME, 'No question has so long a name.'),
      ),
      weight,
      anyOf: v.optional(words),
      contains: v.optional(words),
      min: ownEnd,
      max: ownEnd,
    },
    'Needs a weight.',
  ),
  v.check(
    ({ anyOf, contains, min, max }) =>
      [anyOf, contains, min ?? max].filter((form) => form !== undefined).length < 2,
    'A preference has one of anyOf, contains and a range.',
  ),
  v.check(
    ({ min, max }) => min === undefined || max === undefined || (typeof min === typeof max && min <= max),
    'A range must not end before it starts.',
  ),
);

const preference: Rule = v.lazy((sent) =>
  isOwnCriterion(String((sent as Partial<Preference> | null)?.criterion)) ? ownPreference : builtInPreference,
);

const consent = v.object(
  {
    purpose: oneOf(CONSENT_PURPOSES),
    given: v.boolean('Consent is given (true) or withdrawn (false).'),
    at: v.pipe(instant, v.nonEmpty('Consent needs the time at which it was given.')),
    source: text(200),
    statedAt: v.optional(instant),
  },
  'Each consent needs a purpose, given, at and source.',
);

const customValue = v.pipe(
  v.union(
    [
      v.string(),
      v.number(),
      v.boolean(),
      v.pipe(
        v.array(v.string()),
        v.transform((choices) => joinChoices(choices)),
      ),
    ],
    'Each custom field holds text, or a list of choices.',
  ),
  v.transform(String),
  v.maxLength(LONGEST_ANSWER, `A custom field holds at most ${LONGEST_ANSWER} characters.`),
);

const customName = v.pipe(
  v.string(),
  v.maxLength(
    LONGEST_CUSTOM_NAME,
    `The name of a custom field has at most ${LONGEST_CUSTOM_NAME} characters.`,
  ),
);

/** The schema drops the names that every object has, such as `constructor`. */
function isEverydayCustom(sent: unknown): boolean {
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) return false;
  const names = Object.keys(sent);
  const isPlain = (name: string): boolean => {
    const answer = (sent as Record<string, unknown>)[name];
    const isShort = typeof answer === 'string' && answer.length <= LONGEST_ANSWER;
    return isShort && name.length <= LONGEST_CUSTOM_NAME && !(name in Object);
  };
  return names.length <= MOST_CUSTOM_FIELDS && names.every(isPlain);
}

const custom = withShortcut(
  v.pipe(
    v.record(customName, customValue, 'Must be an object of names and texts.'),
    v.maxEntries(MOST_CUSTOM_FIELDS, `Must have at most ${MOST_CUSTOM_FIELDS} fields.`),
  ),
  (sent) => (isEverydayCustom(sent) ? sent : undefined),
);

const EMAIL = /^$|^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;

const email = withShortcut(
  v.pipe(text(LONGEST_EMAIL), v.toLowerCase(), v.regex(EMAIL, 'Must be an email address.')),
  (sent) =>
    typeof sent === 'string' && sent.length <= LONGEST_EMAIL && EMAIL.test(sent)
      ? sent.toLowerCase()
      : undefined,
);

export const PROFILE_RULES: Record<Exclude<keyof Profile, 'availability' | 'created' | 'photos'>, Rule> = {
  id: orUnknown(id, ''),
  ref: text(100),
  name: text(200),
  cardName: text(100),
  email,
  phone: text(40),
  gender: orUnknown<string>(oneOf(GENDERS), ''),
  seeking: listOfValues(oneOf(GENDERS), 10),
  birthDate: calendarDate,
  birthYear: wholeNumberOrUnknown(1900, 2200),
  city: text(120),
  location: orUnknown(
    v.object({ lat: numberBetween(-90, 90), lon: numberBetween(-180, 180) }, 'Must have a lat and a lon.'),
    { lat: 0, lon: 0 },
  ),
  heightCm: wholeNumberOrUnknown(50, 272, 'Must be a height from 50 to 272 cm, such as 180 cm or 5′11″.'),
  occupation: text(200),
  education: text(200),
  interests: words,
  languages: words,
  smoking: orUnknown<string>(oneOf(SMOKING), ''),
  children: orUnknown<string>(oneOf(CHILDREN), ''),
  wantsChildren: orUnknown<string>(oneOf(WANTS_CHILDREN), ''),
  religion: text(100),
  bio: text(10_000),
  summary: text(10_000),
  tags: words,
  consent: listOfValues(consent, 200),
  status: orUnknown(oneOf(PROFILE_STATUSES), 'active'),
  preferences: listOfValues(preference, 50),
  neverIntroduce: listOfValues(id, 1000),
  custom: orUnknown(custom, {}),
  cardAnswers: orUnknown<unknown>(custom, null),
};

/** What is wrong with a profile as a whole, once each field is well-formed. */
export function profileProblems(profile: Partial<Profile>, { today }: Now): Problems {
  if (!nameOf(profile)) return { name: 'A profile needs a name, an email, a phone number or a ref.' };
  const years = ageOf(profile, today)?.years;
  const field = profile.birthDate ? 'birthDate' : 'birthYear';
  if (years === undefined) return {};
  if (years < 0) return { [field]: 'Must not be in the future.' };
  if (years < ADULT_AGE) return { [field]: `Nobody under ${ADULT_AGE} can be stored.` };
  if (years > OLDEST_AGE) return { [field]: `Must be within the last ${OLDEST_AGE} years.` };
  return {};
}
