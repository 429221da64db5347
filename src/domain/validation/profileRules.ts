import * as v from 'valibot';
import {
  ADULT_AGE,
  ageOf,
  CHILDREN,
  CHOICE_CRITERIA,
  CONSENT_PURPOSES,
  GENDERS,
  nameOf,
  type Profile,
  PROFILE_STATUSES,
  RANGE_CRITERIA,
  SMOKING,
  WANTS_CHILDREN,
  WEIGHTS,
} from '@/domain/profile';
import {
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
} from './rules';

const OLDEST_AGE = 120;
const MOST_CUSTOM_FIELDS = 100;

const words = listOfValues(text(100), 100);
const weight = v.picklist(WEIGHTS, 'A preference is a must or a wish of weight 1, 2 or 3.');
const bound = v.optional(numberBetween(0, 20_000));

const preference = v.pipe(
  v.variant(
    'criterion',
    [
      v.object({ criterion: v.picklist(RANGE_CRITERIA), weight, min: bound, max: bound }, 'Needs a weight.'),
      v.object({ criterion: v.picklist(CHOICE_CRITERIA), weight, anyOf: words }, 'Needs a weight and anyOf.'),
    ],
    `Each preference needs a criterion: ${[...RANGE_CRITERIA, ...CHOICE_CRITERIA].join(', ')}.`,
  ),
  v.check(
    (wish) => 'anyOf' in wish || (wish.min ?? 0) <= (wish.max ?? Infinity),
    'A range must not end before it starts.',
  ),
);

const consent = v.object(
  {
    purpose: oneOf(CONSENT_PURPOSES),
    given: v.boolean('Consent is given (true) or withdrawn (false).'),
    at: v.pipe(instant, v.nonEmpty('Consent needs the time at which it was given.')),
    source: text(200),
  },
  'Each consent needs a purpose, given, at and source.',
);

const customValue = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], 'Each custom field holds text.'),
  v.transform(String),
  v.maxLength(5000, 'A custom field holds at most 5000 characters.'),
);

const customName = v.pipe(
  v.string(),
  v.maxLength(200, 'The name of a custom field has at most 200 characters.'),
);

export const PROFILE_RULES: Record<Exclude<keyof Profile, 'created' | 'photos'>, Rule> = {
  id: orUnknown(id, ''),
  ref: text(100),
  name: text(200),
  email: v.pipe(
    text(254),
    v.toLowerCase(),
    v.regex(/^$|^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/, 'Must be an email address.'),
  ),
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
  heightCm: wholeNumberOrUnknown(50, 272),
  occupation: text(200),
  education: text(200),
  interests: words,
  languages: words,
  smoking: orUnknown<string>(oneOf(SMOKING), ''),
  children: orUnknown<string>(oneOf(CHILDREN), ''),
  wantsChildren: orUnknown<string>(oneOf(WANTS_CHILDREN), ''),
  religion: text(100),
  bio: text(10_000),
  tags: words,
  consent: listOfValues(consent, 200),
  status: orUnknown(oneOf(PROFILE_STATUSES), 'active'),
  preferences: listOfValues(preference, 50),
  neverIntroduce: listOfValues(id, 1000),
  custom: orUnknown(
    v.pipe(
      v.record(customName, customValue, 'Must be an object of names and texts.'),
      v.maxEntries(MOST_CUSTOM_FIELDS, `Must have at most ${MOST_CUSTOM_FIELDS} fields.`),
    ),
    {},
  ),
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
