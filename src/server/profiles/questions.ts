import { newAnswerProblem } from '@/domain/customAnswers';
import {
  CUSTOM_FIELD_RULES,
  type CustomField,
  inOrder,
  MOST_QUESTIONS,
  questionProblems,
  type TypedQuestion,
} from '@/domain/customField';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { id, listOfValues, type Problems } from '@/domain/validation/rules';
import { readAll, type Unchecked } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { refuseAny, refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { selectJson } from '@/server/sql';
import { updateRow } from '@/server/writes/save';
import type { Writer, WriteRules } from '@/server/writes/writeRules';

export const readQuestions = (app: App, condition = 'true'): CustomField[] =>
  inOrder(selectRows(app, 'customFields', condition));

const STRICT_QUESTIONS = `SELECT json_group_array(json_object('name', name, 'type', type))
  FROM customFields WHERE type IN ('number', 'date')`;

type Answered = Partial<Pick<Profile, 'custom'>>;

/** Checks the new answers of any number of profiles, and reads the questions at most once. */
export function answerChecker(app: App): (profile: Answered, stored?: Answered) => Problems {
  let questions: TypedQuestion[] | undefined;
  return ({ custom }, stored): Problems => {
    if (!custom || Object.keys(custom).length === 0) return {};
    questions ??= selectJson<TypedQuestion[]>(app, STRICT_QUESTIONS) ?? [];
    const problem = newAnswerProblem(questions, custom, stored?.custom ?? {});
    return problem ? { custom: problem } : {};
  };
}

export const customFieldRules: WriteRules<'customFields'> = {
  collection: 'customFields',
  fields: CUSTOM_FIELD_RULES,
  // The answers are stored under the name.
  fixed: ['name'],
  review({ app, row, stored }) {
    refuseAny(questionProblems(row));
    if (stored) return undefined;
    const others = readQuestions(app);
    if (others.some(({ name }) => name.toLowerCase() === row.name.toLowerCase()))
      refuseFields({ name: 'There is a question of this name already.' });
    if (others.length >= MOST_QUESTIONS)
      refuseFields({ name: `An agency has at most ${MOST_QUESTIONS} questions.` });
    return { position: row.position || Math.max(0, ...others.map(({ position }) => position)) + 1 };
  },
};

/** Those that are not listed, because they were added meanwhile, come last. */
export function orderQuestions(writer: Writer, sent: Unchecked<{ questions: Id[] }>): { ordered: number } {
  const { questions: listed } = readAll({ questions: listOfValues(id, MOST_QUESTIONS) }, sent);
  const placeOf = (question: CustomField): number => listed.indexOf(question.id) + 1 || listed.length + 1;
  const ordered = readQuestions(writer.app).sort((a, b) => placeOf(a) - placeOf(b));
  ordered.forEach((question, index) => {
    if (question.position !== index + 1)
      updateRow(writer, 'customFields', question.id, { position: index + 1 });
  });
  return { ordered: ordered.length };
}
