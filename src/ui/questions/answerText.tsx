import type { ReactNode } from 'react';
import { answerTo, chosenIn, type CustomAnswers, dateIn } from '@/domain/customAnswers';
import { type TypedQuestion, typeOf } from '@/domain/customField';
import { DateText } from '@/ui/time/Times';

/** An answer as staff read it. It is empty for none, so that a list of facts can leave it out. */
export function answerText(question: TypedQuestion, custom: CustomAnswers): ReactNode {
  const [type, answer] = [typeOf(question), answerTo(custom, question.name)];
  if (type === 'date' && dateIn(answer)) return <DateText date={answer} />;
  return type === 'choices' ? chosenIn(question, answer).join(', ') : answer;
}
