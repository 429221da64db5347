import type { Id } from './ids';
import type { Instant } from './time';
import {
  type FieldRules,
  listOfValues,
  numberBetween,
  oneOf,
  orUnknown,
  type Problems,
  text,
  trueOrFalse,
} from './validation/rules';

export const QUESTION_TYPES = ['text', 'longText', 'number', 'date', 'choice', 'choices'] as const;

export type QuestionType = (typeof QUESTION_TYPES)[number];

/** A question of the owner's own. Its answers are in each profile's `custom`, under its name. */
export interface CustomField {
  id: Id;
  created: Instant;
  name: string;
  /** Read it through `typeOf`, since it may be left to the options. */
  type: QuestionType | '';
  options: string[];
  /** How the join form puts it. Empty for the name. */
  prompt: string;
  section: string;
  /** Lower comes first, and the older among equals. */
  position: number;
  onJoinForm: boolean;
  /** An applicant must answer it. Staff never have to. */
  required: boolean;
  onCard: boolean;
}

/** All that it takes to read an answer. */
export type TypedQuestion = Pick<CustomField, 'name' | 'type' | 'options'>;

export const MOST_QUESTIONS = 100;

const flag = orUnknown(trueOrFalse, false);

export const CUSTOM_FIELD_RULES: FieldRules = {
  name: text(60),
  type: orUnknown<string>(oneOf(QUESTION_TYPES), ''),
  options: listOfValues(text(100), 100),
  prompt: text(300),
  section: text(60),
  position: orUnknown(numberBetween(-1_000_000, 1_000_000), 0),
  onJoinForm: flag,
  required: flag,
  onCard: flag,
};

export const typeOf = ({ type, options }: Omit<TypedQuestion, 'name'>): QuestionType =>
  type || (options?.length ? 'choice' : 'text');

export const offersChoices = (type: QuestionType): boolean => type === 'choice' || type === 'choices';

export const isFreeText = (type: QuestionType): boolean => type === 'text' || type === 'longText';

export function questionProblems(question: TypedQuestion): Problems {
  const type = typeOf(question);
  if (!question.name) return { name: 'A question needs a name.' };
  if (offersChoices(type) && !question.options?.length) return { options: 'Give at least one choice.' };
  if (type === 'choices' && question.options.some((option) => option.includes(';')))
    return { options: 'A choice cannot hold a semicolon, which stands between several answers.' };
  return {};
}

export interface Section<Question> {
  /** Empty for the questions that have none. */
  name: string;
  questions: Question[];
}

/** A section stands where its first question does. */
export function inSections<Question extends { section?: string }>(
  questions: readonly Question[],
): Section<Question>[] {
  const names = [...new Set(questions.map(({ section = '' }) => section))];
  return names.map((name) => ({ name, questions: questions.filter(({ section = '' }) => section === name) }));
}

/** In the order of every form and card. A tablet may hold rows from before there were positions. */
export function inOrder(questions: readonly CustomField[]): CustomField[] {
  const sorted = [...questions].sort(
    (a, b) =>
      (a.position || 0) - (b.position || 0) || Number(a.created > b.created) - Number(a.created < b.created),
  );
  return inSections(sorted).flatMap((section) => section.questions);
}
