// The flags that answer what the wizard would ask.
import { InvalidArgumentError, Option } from 'commander';
import { openQuestions, titlesOf } from '@/domain/imports/columns';
import type { Draft } from '@/domain/imports/draft';
import { targetsOf } from '@/domain/imports/fields';
import { QUESTIONS, type Topic } from '@/domain/imports/formats';
import { type ImportKind, placeOf, quote, type Table, UnreadableFile } from '@/domain/imports/table';
import { listOf } from '@/domain/text';

const FLAGS: Record<Topic, string> = {
  date: '--date-order',
  height: '--height-unit',
  distance: '--distance-unit',
  gender: '--letter-m',
};

const answerOption = (topic: Topic, description: string): Option =>
  new Option(`${FLAGS[topic]} <answer>`, description).choices(QUESTIONS[topic].answers);

function encodingLabel(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('Give an encoding such as windows-1252, utf-16le or macintosh.');
  }
}

function addTarget(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, title, target] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (!title || !target)
    throw new InvalidArgumentError('Write it as "HEADER=FIELD", such as "Mobil privat=phone".');
  return { ...earlier, [title.trim()]: target.trim() };
}

export const choiceOptions = (): Option[] => [
  new Option(
    '--column <header=field>',
    'what a column holds; also "custom" or "ignore"; repeatable',
  ).argParser(addTarget),
  answerOption('date', 'whether the day or the month comes first'),
  answerOption('height', 'the unit of heights that name none'),
  answerOption('distance', 'the unit of distances that name none'),
  answerOption('gender', 'the gender that M stands for'),
  new Option('--encoding <name>', 'of a text file that is not UTF-8').argParser(encodingLabel),
  new Option('--sheet <name>', 'of a workbook; by default all with the header that fits best'),
];

export function refuseUnknownTargets(kind: ImportKind, table: Table, targets: Record<string, string>): void {
  for (const [title, target] of Object.entries(targets)) {
    if (!titlesOf(table).includes(title))
      throw new UnreadableFile(
        `It has no column ${quote(title)}, only ${listOf(titlesOf(table).map(quote), 'and')}.`,
      );
    if (!targetsOf(kind).includes(target))
      throw new UnreadableFile(
        `A column cannot be ${quote(target)}. Choose from ${targetsOf(kind).join(', ')}.`,
      );
  }
}

export function refuseOpenQuestions({ columns, table }: Draft): void {
  const questions = openQuestions(columns).flatMap(({ index, title, question }) => {
    if (!question) return [];
    const { asks, answers } = QUESTIONS[question.topic];
    const row = table.rows.find(({ cells }) => cells[index] === question.example);
    const flags = answers.map((answer) => `${FLAGS[question.topic]} ${answer}`);
    return `The column ${quote(title)} has ${quote(question.example)}${row ? ` on ${placeOf(table, row.line)}` : ''}. ${asks} Add ${listOf(flags, 'or')}.`;
  });
  if (questions.length > 0) throw new UnreadableFile(questions.join(' '));
}
