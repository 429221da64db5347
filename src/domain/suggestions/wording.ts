// A requirement and an answer to it, in plain words.
import { choicesIn } from '@/domain/customAnswers';
import type { OwnPreference } from '@/domain/profile';
import { listOf } from '@/domain/text';
import type { Units } from '@/domain/units';
import { type BuiltInRequirement, type Check, type Criterion, inCommon, type Requirement } from './checks';
import { isOwn, isOwnCriterion, questionOf, wordsMet } from './ownChecks';
import { amountText, rangeWords } from './rangeWords';

const CRITERION_WORDS: Record<BuiltInRequirement['criterion'], string> = {
  gender: 'gender',
  age: 'age',
  heightCm: 'height',
  distanceKm: 'distance',
  smoking: 'smoking',
  children: 'children',
  wantsChildren: 'wish for children',
  religion: 'religion',
  education: 'education',
  languages: 'languages',
  interests: 'interests',
};

export const criterionWords = (criterion: Criterion): string =>
  isOwnCriterion(criterion) ? `“${questionOf(criterion)}”` : CRITERION_WORDS[criterion];

/** Each can follow both "someone who" and a name. */
const CHOICES: Partial<Record<Criterion, Record<string, string>>> = {
  gender: { woman: 'is a woman', man: 'is a man', nonbinary: 'is nonbinary' },
  smoking: { no: 'does not smoke', sometimes: 'sometimes smokes', yes: 'smokes' },
  children: { no: 'has no children', yes: 'has children' },
  wantsChildren: { no: 'does not want children', maybe: 'may want children', yes: 'wants children' },
};

const VERBS: Partial<Record<Criterion, string>> = {
  religion: 'gives their religion as',
  education: 'gives their education as',
  languages: 'speaks',
  interests: 'enjoys',
};

const WORDS_NAMED = 4;

export function someOf(words: readonly string[], joiner: 'and' | 'or'): string {
  const more = words.length - WORDS_NAMED;
  return listOf(more > 1 ? [...words.slice(0, WORDS_NAMED), `${more} more`] : words, joiner);
}

function choiceWords(criterion: Criterion, words: readonly string[], joiner: 'and' | 'or'): string {
  if (isOwnCriterion(criterion)) return amountWords(criterion, someOf(words, joiner));
  const phrases = CHOICES[criterion];
  if (!phrases) return `${VERBS[criterion]} ${someOf(words, joiner)}`;
  const phrase = (word: string): string =>
    (Object.hasOwn(phrases, word) && phrases[word]) || `says “${word}”`;
  return someOf(words.map(phrase), joiner);
}

function amountWords(criterion: Criterion, amount: string): string {
  if (isOwnCriterion(criterion)) return `answers ${criterionWords(criterion)} with ${amount}`;
  if (criterion === 'distanceKm') return `lives ${amount} away`;
  return criterion === 'heightCm' ? `is ${amount} tall` : `is ${amount}`;
}

const mentionWords = (criterion: Criterion, what: string): string =>
  `${what} under ${criterionWords(criterion)}`;

/** Follows "someone who": `is 36 to 46`. */
function requirementWords(requirement: Requirement, units: Units): string {
  const { criterion } = requirement;
  if ('anyOf' in requirement) return choiceWords(criterion, requirement.anyOf, 'or');
  if ('contains' in requirement)
    return mentionWords(criterion, `mentions ${someOf(requirement.contains, 'or')}`);
  return amountWords(criterion, rangeWords(requirement, units));
}

const SOUGHT: Record<string, string> = { woman: 'a woman', man: 'a man', nonbinary: 'someone nonbinary' };

/** Follows the name of whoever asks: `is seeking a man`, `would like someone who is 36 to 46`. */
export function demandWords(requirement: Requirement, units: Units): string {
  const isMust = requirement.weight === 'must';
  if (requirement.criterion === 'gender' && 'anyOf' in requirement) {
    const sought = requirement.anyOf.map((gender) => SOUGHT[gender] ?? gender);
    return `${isMust ? 'is seeking' : 'would like'} ${listOf(sought, 'or')}`;
  }
  return `${isMust ? 'must have' : 'would like'} someone who ${requirementWords(requirement, units)}`;
}

const LONGEST_QUOTE = 100;

function ownAnswerWords(preference: OwnPreference, answer: string, units: Units): string {
  const { criterion } = preference;
  if (!('anyOf' in preference || 'contains' in preference))
    return amountWords(criterion, amountText(criterion, answer, units));
  const met = wordsMet(preference, answer);
  if ('contains' in preference)
    return mentionWords(
      criterion,
      met.length > 0 ? `mentions ${someOf(met, 'and')}` : 'does not mention that',
    );
  if (met.length > 0) return choiceWords(criterion, met, 'and');
  return choiceWords(
    criterion,
    answer.length > LONGEST_QUOTE ? ['something else'] : choicesIn(answer),
    'and',
  );
}

/** In inches or miles, an amount can round to the very limit that it misses. */
function measureWords(requirement: BuiltInRequirement, amount: number, units: Units): string {
  const text = (value: number): string => amountText(requirement.criterion, value, units);
  const { min = 0, max = Infinity } = 'anyOf' in requirement ? {} : requirement;
  if (amount < min && text(amount) === text(min)) return `just under ${text(amount)}`;
  return amount > max && text(amount) === text(max) ? `just over ${text(amount)}` : text(amount);
}

/** Follows a name: `is 39`. Of a list that meets the requirement, it names only the part that does. */
export function answerWords({ requirement, actual = [], verdict }: Check, units: Units): string {
  if (isOwn(requirement)) return ownAnswerWords(requirement, String(actual), units);
  if (actual === 0) return 'lives nearby';
  if (typeof actual === 'number')
    return amountWords(requirement.criterion, measureWords(requirement, actual, units));
  const words = verdict === 'met' && 'anyOf' in requirement ? inCommon(actual, requirement.anyOf) : actual;
  return choiceWords(requirement.criterion, words, 'and');
}
