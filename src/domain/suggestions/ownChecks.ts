// Musts and wishes on the agency's own questions.
import { dateIn, numberIn } from '@/domain/customAnswers';
import { isFreeText, offersChoices, type TypedQuestion, typeOf } from '@/domain/customField';
import type { OwnPreference } from '@/domain/profile';

export const OWN_PREFIX = 'custom.';

export type OwnCriterion = OwnPreference['criterion'];

export const isOwnCriterion = (criterion: string): criterion is OwnCriterion =>
  criterion.startsWith(OWN_PREFIX);

export const isOwn = (preference: { criterion: string }): preference is OwnPreference =>
  isOwnCriterion(preference.criterion);

export const questionOf = (criterion: OwnCriterion): string => criterion.slice(OWN_PREFIX.length);

/** A wish that asks for nothing yet, in the form that suits the question. */
export function blankPreference(question: TypedQuestion): OwnPreference {
  const type = typeOf(question);
  const asked = offersChoices(type) ? { anyOf: [] } : isFreeText(type) ? { contains: [] } : {};
  return { criterion: `${OWN_PREFIX}${question.name}`, weight: 2, ...asked };
}

/** In this form, one choice is found among several as a part of the text. */
export const delimited = (choices: string): string => `;${choices.replace(/; /g, ';')};`;

/** The words of the preference that the answer has, in whatever case. */
export function wordsMet(preference: { anyOf: string[] } | { contains: string[] }, answer: string): string[] {
  const given = answer.toLowerCase();
  return 'anyOf' in preference
    ? preference.anyOf.filter((word) => delimited(given).includes(delimited(word.toLowerCase())))
    : preference.contains.filter((word) => given.includes(word.toLowerCase()));
}

/** Undefined when there is no answer, or none that a range can measure. */
export function meetsOwn(preference: OwnPreference, answer: string): boolean | undefined {
  if (!answer) return undefined;
  if ('anyOf' in preference || 'contains' in preference) return wordsMet(preference, answer).length > 0;
  const { min, max } = preference;
  const amount = typeof (min ?? max) === 'string' ? dateIn(answer) : numberIn(answer);
  return amount === undefined ? undefined : amount >= (min ?? amount) && amount <= (max ?? amount);
}
