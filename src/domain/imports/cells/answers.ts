// Answers to the agency's own questions, as people write them.
import { dateIn, joinChoices, numberIn, optionFor } from '@/domain/customAnswers';
import { type TypedQuestion, typeOf } from '@/domain/customField';
import type { CalendarDate } from '@/domain/time';
import { readList } from './lists';
import { readNumber } from './words';

/** 80.000 is eighty in London and eighty thousand in Berlin. */
const THOUSANDS_OR_NOT = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

/** Forms join with a comma, which a choice may hold too. So the longest run of parts that is a choice is one. */
function readChoices(question: TypedQuestion, text: string): string[] {
  const whole = optionFor(question, text);
  if (whole) return [whole];
  const [parts, chosen] = [readList(text), new Set<string>()];
  const widest = Math.max(1, ...question.options.map((option) => readList(option).length));
  const optionOf = (run: string[]): string | undefined =>
    question.options.find((option) => readList(option).join().toLowerCase() === run.join().toLowerCase());
  for (let start = 0; start < parts.length;) {
    let length = Math.min(widest, parts.length - start);
    while (length > 1 && !optionOf(parts.slice(start, start + length))) length -= 1;
    const run = parts.slice(start, start + length);
    chosen.add(optionOf(run) ?? run.join());
    start += length;
  }
  return [...chosen];
}

/** The answer as it is stored, or why the text is none. */
export function readAnswer(
  question: TypedQuestion,
  text: string,
  readDay: (text: string) => CalendarDate | undefined,
): { answer: string } | { problem: string } {
  switch (typeOf(question)) {
    case 'number': {
      if (THOUSANDS_OR_NOT.test(text)) return { problem: 'It could mean thousands, or a fraction.' };
      const answer = String(readNumber(text));
      return numberIn(answer) === undefined ? { problem: 'Must be a number.' } : { answer };
    }
    case 'date': {
      const answer = dateIn(readDay(text) ?? '');
      return answer ? { answer } : { problem: 'Must be a date that exists, with its year.' };
    }
    case 'choice':
      return { answer: optionFor(question, text) ?? text };
    case 'choices':
      return { answer: joinChoices(readChoices(question, text)) };
    default:
      return { answer: text };
  }
}
