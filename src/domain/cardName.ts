// What a client is told of another person's name. Showing a family name is a leak and showing nothing is not,
// so every doubt ends in no name.
import { GIVEN_NAMES } from './givenNames';
import type { Profile } from './profile';
import { fold } from './text';

const wordsIn = (list: string): Set<string> => new Set(list.split(/\s+/));

const TITLES = wordsIn(
  `dr prof professor doctor med dent phil rer nat ing dipl mag mr mrs ms miss mx sir dame lady lord rev
  herr frau m mme mlle madame monsieur sr sra srta dra dott`,
);

const SUFFIXES = wordsIn('jr sr ii iii iv md phd esq mba msc bsc ma ba dds rn cpa llm');

/** These begin a family name, or stand where a name should. */
const NOT_GIVEN_NAMES = wordsIn(
  `van von de del della der den di da dos du la le el al bin ibn abu ter ten zu mac mc st
  family familie famille familia the unknown anonymous`,
);

/** Common Chinese, Korean, Vietnamese, Japanese and Hungarian family names, whose bearers write them first. */
const FAMILY_NAMES_WRITTEN_FIRST = wordsIn(
  `wang li zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo he gao lin luo zheng liang xie song tang
  han feng deng cao peng zeng xiao tian dong pan yuan cai jiang yu ye cheng wei su lu ding shen yao
  wong chan cheung leung lau lam ng ho chow chang tan lim goh ong teo tsai hsu
  kim lee park choi jung jeong kang cho yoon jang shin oh seo kwon hwang ahn
  nguyen tran pham hoang huynh phan vu vo dang bui do ngo duong
  sato suzuki takahashi tanaka watanabe ito yamamoto nakamura kobayashi kato yoshida yamada sasaki
  nagy kovacs toth szabo horvath varga kiss molnar nemeth farkas balogh papp takacs juhasz`,
);

/** Slavic family names, which lists put first as often as last. */
const FAMILY_ENDING = /.{3}(ov|ev|ova|ski|ska|sky|skaya|enko)$|.{2}(ов|ев|ова|ева|енко|скии|ская)$/;
const PATRONYMIC = /(ovich|evich|ovna|evna|ович|евич|овна|евна)$/;

const NOT_IN_A_NAME = /[@\d]/;
const DOTS = /\./g;
const JOINERS = /[\u0300-\u036f'’-]/g;

const plain = (word: string): string => fold(word).replace(DOTS, '');

const isCapitals = (word: string): boolean => word === word.toUpperCase() && word !== word.toLowerCase();

/** Scripts without capitals are left out: many of them put the family name first, or write no space. */
function isSpeltOut(word: string): boolean {
  const letters = [...word.replace(JOINERS, '')];
  return letters.length > 1 && letters.every((letter) => letter.toLowerCase() !== letter.toUpperCase());
}

const isTitle = (word: string): boolean =>
  fold(word)
    .split(/[.-]/)
    .every((part) => !part || TITLES.has(part));

const isKnownGiven = (word = ''): boolean => GIVEN_NAMES.has(plain(word).split('-')[0] ?? '');

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

function withoutTitles(words: string[]): string[] {
  const start = words.findIndex((word) => !isTitle(word));
  return start < 0 ? [] : words.slice(start);
}

/** Of a name without a comma. */
function givenWord(words: string[]): string | undefined {
  const [first = '', ...others] = words;
  // A word on its own may be either name.
  if (others.length === 0) return undefined;
  const ordinary = words.filter((word) => !isCapitals(word));
  // "ROUX Zoé" has the family name in capitals. "AJ Smith" has initials, and "ROUX ZOÉ" tells nothing.
  if (isCapitals(first)) {
    return first.length > 3 && isSpeltOut(first) ? ordinary[0] : undefined;
  }
  const mayBeFamilyName =
    FAMILY_NAMES_WRITTEN_FIRST.has(plain(first)) ||
    FAMILY_ENDING.test(plain(first)) ||
    PATRONYMIC.test(plain(others[1] ?? '')) ||
    // "Keller Anna", and "García López Inés".
    (!isKnownGiven(first) && others.some((word) => isKnownGiven(word) && !isCapitals(word)));
  return mayBeFamilyName ? undefined : first;
}

/** "García López, Inés" has the family name first, but "Anna Keller, Architect" has not. */
function givenAfterComma(before: string[], [word]: string[]): string | undefined {
  const isFamilyNameAlone = before.length === 1 && !isKnownGiven(before[0]);
  return isFamilyNameAlone || isKnownGiven(word) ? word : undefined;
}

/** The given name in a full name, or '' where its form leaves that open. */
export function guessGivenName(name: string): string {
  if (NOT_IN_A_NAME.test(name)) return '';
  const [before = [], after, ...more] = name
    .split(',')
    .map((part) => withoutTitles(wordsOf(part)).filter((word) => !SUFFIXES.has(plain(word)) || word === 'Ma'))
    .filter((words) => words.length > 0);
  if (more.length > 0) return '';
  const given = (after ? givenAfterComma(before, after) : givenWord(before)) ?? '';
  return isSpeltOut(given) && !NOT_GIVEN_NAMES.has(plain(given)) ? given : '';
}

export type Named = Partial<Pick<Profile, 'cardName' | 'name'>>;

export const cardNameOf = (person: Named | null | undefined): string =>
  person?.cardName || guessGivenName(person?.name ?? '');
