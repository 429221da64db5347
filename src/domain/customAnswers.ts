// Every answer is stored as text: a number as `12.5`, a date as `2027-03-09`, several choices as `Cat; Dog`.
// So a question can change its type and lose nothing. An older answer that does not fit counts as unknown.
import { offersChoices, type TypedQuestion, typeOf } from './customField';
import { type CalendarDate, isCalendarDate } from './time';

export type CustomAnswers = Record<string, string>;

/** A name may be any text, "constructor" included. */
export const answerTo = (custom: CustomAnswers, name: string): string =>
  Object.hasOwn(custom, name) ? (custom[name] ?? '') : '';

/** An empty answer takes its name out. */
export function withAnswer(custom: CustomAnswers, name: string, answer: string): CustomAnswers {
  const { [name]: replaced, ...others } = custom;
  return answer ? { ...custom, [name]: answer } : others;
}

export const joinChoices = (choices: readonly string[]): string => choices.join('; ');

export const choicesIn = (answer: string): string[] =>
  answer
    .split(';')
    .map((choice) => choice.trim())
    .filter(Boolean);

const DECIMAL = /^-?\d+(\.\d+)?$/;
const MOST_DIGITS = 15;

export const numberIn = (answer: string): number | undefined =>
  answer.length <= MOST_DIGITS && DECIMAL.test(answer) ? Number(answer) : undefined;

export const dateIn = (answer: string): CalendarDate | undefined =>
  isCalendarDate(answer) ? answer : undefined;

/** The option that a word means, in whatever case it was written. */
export const optionFor = ({ options }: TypedQuestion, word: string): string | undefined =>
  options.find((option) => option === word) ??
  options.find((option) => option.toLowerCase() === word.toLowerCase());

/** What was chosen, as the question spells it. Staff and programs may give a choice that it does not list. */
export function chosenIn(question: TypedQuestion, answer: string): string[] {
  const words = typeOf(question) === 'choices' ? choicesIn(answer) : [answer].filter(Boolean);
  return [...new Set(words.map((word) => optionFor(question, word) ?? word))];
}

/** Why this cannot be an answer to the question. */
export function answerProblem(question: TypedQuestion, answer: string): string | undefined {
  const type = typeOf(question);
  if (answer && type === 'number' && numberIn(answer) === undefined)
    return 'Must be a number, such as 12 or 2.5.';
  if (answer && type === 'date' && !dateIn(answer)) return 'Must be a date that exists, written YYYY-MM-DD.';
  return undefined;
}

export const isUnlisted = (question: TypedQuestion, answer: string): boolean =>
  offersChoices(typeOf(question)) && chosenIn(question, answer).some((word) => !optionFor(question, word));

/** The first answer that is new and does not fit, in words that name its question. */
export function newAnswerProblem(
  questions: readonly TypedQuestion[],
  custom: CustomAnswers,
  earlier: CustomAnswers = {},
): string | undefined {
  for (const question of questions) {
    const answer = answerTo(custom, question.name);
    const problem = answer !== answerTo(earlier, question.name) && answerProblem(question, answer);
    if (problem) return `${question.name}: ${problem}`;
  }
  return undefined;
}

/** Both editors' answers together; undefined when they gave different answers to the same question. */
export function mergeAnswers(
  seen: CustomAnswers,
  mine: CustomAnswers,
  theirs: CustomAnswers,
): CustomAnswers | undefined {
  const changed = Object.keys({ ...seen, ...mine }).filter((name) => mine[name] !== seen[name]);
  if (changed.some((name) => theirs[name] !== seen[name] && theirs[name] !== mine[name])) return undefined;
  return Object.fromEntries([
    ...Object.entries(theirs).filter(([name]) => !changed.includes(name)),
    ...Object.entries(mine).filter(([name]) => changed.includes(name)),
  ]);
}
