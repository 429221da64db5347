// A requirement and an answer to it, in plain words.
import { listOf } from '@/domain/text';
import { type Check, type Criterion, inCommon, type Requirement } from './checks';

export const CRITERION_WORDS: Record<Criterion, string> = {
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
  const phrases = CHOICES[criterion];
  if (!phrases) return `${VERBS[criterion]} ${someOf(words, joiner)}`;
  const phrase = (word: string): string =>
    (Object.hasOwn(phrases, word) && phrases[word]) || `says “${word}”`;
  return someOf(words.map(phrase), joiner);
}

function amountWords(criterion: Criterion, amount: string): string {
  if (criterion === 'distanceKm') return `lives ${amount} km away`;
  return criterion === 'heightCm' ? `is ${amount} cm tall` : `is ${amount}`;
}

/** Follows "someone who": `is 36 to 46`. */
function requirementWords(requirement: Requirement): string {
  if ('anyOf' in requirement) return choiceWords(requirement.criterion, requirement.anyOf, 'or');
  const { criterion, min, max } = requirement;
  if (max === undefined) return amountWords(criterion, `at least ${min}`);
  return amountWords(criterion, min ? `${min} to ${max}` : `at most ${max}`);
}

const SOUGHT: Record<string, string> = { woman: 'a woman', man: 'a man', nonbinary: 'someone nonbinary' };

/** Follows the name of whoever asks: `is seeking a man`, `would like someone who is 36 to 46`. */
export function demandWords(requirement: Requirement): string {
  const isMust = requirement.weight === 'must';
  if (requirement.criterion === 'gender' && 'anyOf' in requirement) {
    const sought = requirement.anyOf.map((gender) => SOUGHT[gender] ?? gender);
    return `${isMust ? 'is seeking' : 'would like'} ${listOf(sought, 'or')}`;
  }
  return `${isMust ? 'must have' : 'would like'} someone who ${requirementWords(requirement)}`;
}

/** Follows a name: `is 39`. Of a list that meets the requirement, it names only the part that does. */
export function answerWords({ requirement, actual = [], verdict }: Check): string {
  if (actual === 0) return 'lives nearby';
  if (typeof actual === 'number') return amountWords(requirement.criterion, String(actual));
  const words = verdict === 'met' && 'anyOf' in requirement ? inCommon(actual, requirement.anyOf) : actual;
  return choiceWords(requirement.criterion, words, 'and');
}
