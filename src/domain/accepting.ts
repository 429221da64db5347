// What an accepted application becomes.
import { type Answers, type Applied, CONSENT_SOURCE } from './applications';
import { overturnsNo } from './consent';
import { answerProblem, answerTo } from './customAnswers';
import type { TypedQuestion } from './customField';
import type { Consent, Preference, Profile } from './profile';
import { demandWords } from './suggestions/wording';
import { capitalise } from './text';
import { lengthText, type Units } from './units';
import { sameValue } from './values';

type Plain = Exclude<keyof Answers, 'custom' | 'preferences'>;

const LABELS: Record<Plain, string> = {
  name: 'Name',
  cardName: 'First name',
  email: 'Email',
  phone: 'Phone',
  gender: 'Gender',
  seeking: 'Seeking',
  birthDate: 'Date of birth',
  city: 'City',
  occupation: 'Occupation',
  heightCm: 'Height',
  smoking: 'Smokes',
  children: 'Has children',
  wantsChildren: 'Wants children',
  bio: 'About them',
};

const asText = (answer: Answers[Plain] | undefined): string => [answer || []].flat().sort().join(', ');

/** The form's last word on sharing replaces its earlier one: the box was ticked then, and is not now. */
function untickedSince({ consent }: Profile, ticked: readonly Consent[]): Consent[] {
  const last = consent.filter(({ purpose }) => purpose === 'sharing').pop();
  const [first] = ticked;
  const isTicked = ticked.some(({ purpose }) => purpose === 'sharing');
  return first && !isTicked && last?.given && last.source === CONSENT_SOURCE
    ? [{ ...first, purpose: 'sharing', given: false }]
    : [];
}

/** What is added to the profile, and a line for each thing that cannot be. */
interface Part {
  values: Partial<Profile>;
  lines: string[];
}

function plainPart(profile: Profile, applied: Applied, units: Units): Part {
  const given = (Object.keys(LABELS) as Plain[]).filter((field) => asText(applied[field]));
  const gaps = given.filter((field) => !asText(profile[field]));
  const said = (field: Plain): string =>
    field === 'heightCm' ? lengthText(field, applied.heightCm ?? 0, units) : asText(applied[field]);
  return {
    values: Object.fromEntries(gaps.map((field) => [field, applied[field]])),
    lines: given
      .filter((field) => !gaps.includes(field) && asText(applied[field]) !== asText(profile[field]))
      .map((field) => `${LABELS[field]}: ${said(field)}`),
  };
}

/** A question may have changed its type while the application waited. */
function customPart({ custom }: Profile, applied: Applied, questions: readonly TypedQuestion[]): Part {
  const news = Object.entries(applied.custom ?? {}).filter(
    ([name, answer]) => answer && answer !== answerTo(custom, name),
  );
  const gaps = news.filter(
    ([name, answer]) =>
      !answerTo(custom, name) &&
      !questions.some((question) => question.name === name && answerProblem(question, answer)),
  );
  return {
    values: { custom: { ...custom, ...Object.fromEntries(gaps) } },
    lines: news.filter((entry) => !gaps.includes(entry)).map(([name, answer]) => `${name}: ${answer}`),
  };
}

function preferencePart({ preferences: held }: Profile, { preferences = [] }: Applied, units: Units): Part {
  const isGap = ({ criterion }: Preference): boolean => !held.some((one) => one.criterion === criterion);
  return {
    values: { preferences: [...held, ...preferences.filter(isGap)] },
    lines: preferences
      .filter((asked) => !isGap(asked) && !held.some((one) => sameValue(one, asked)))
      .map((asked) => capitalise(demandWords(asked, units))),
  };
}

function consentPart(profile: Profile, { consent }: Applied): Part {
  const overturning = consent.filter((entry) => overturnsNo(profile.consent, entry));
  const standing = consent.filter((entry) => !overturning.includes(entry));
  return {
    values: { consent: [...profile.consent, ...standing, ...untickedSince(profile, consent)] },
    lines: overturning.map(
      ({ purpose }) => `Consent to ${purpose}: ticked. Their earlier no stands until you record it.`,
    ),
  };
}

/**
 * What an application adds to a profile, which for someone new is an empty one. It fills gaps and overwrites
 * nothing, least of all a no, since anyone can type another's address. What differs goes into a note.
 */
export function additionsTo(
  profile: Profile,
  applied: Applied,
  questions: readonly TypedQuestion[],
  units: Units,
): { values: Partial<Profile>; notes: string[] } {
  const { message, source } = applied;
  const parts = [
    plainPart(profile, applied, units),
    customPart(profile, applied, questions),
    preferencePart(profile, applied, units),
    consentPart(profile, applied),
  ];
  const lines = parts.flatMap((part) => part.lines);
  const tags = [...new Set([...profile.tags, ...(source ? [`via ${source}`] : [])])];
  return {
    values: parts.reduce<Partial<Profile>>((all, { values }) => ({ ...all, ...values }), { tags }),
    notes: [
      ...(message ? [`Their message on the join form:\n${message}`] : []),
      ...(lines.length > 0 ? [['Their application differs from this profile.', ...lines].join('\n')] : []),
    ],
  };
}
