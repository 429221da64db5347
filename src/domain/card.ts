import { cardNameOf } from './cardName';
import { consentTo } from './consent';
import { answerProblem, answerTo, chosenIn, optionFor } from './customAnswers';
import { type CustomField, isFreeText, offersChoices, typeOf } from './customField';
import { ageOf, type Profile } from './profile';
import { type CalendarDate, dateInWords } from './time';

/** All that one person is shown of another before they are introduced. */
export interface Card {
  firstName: string;
  age?: number;
  summary: string;
  /** Their answers to the questions that the owner has marked for the card. */
  facts?: { label: string; value: string }[];
  /** How many there are. */
  photos: number;
  /** Why the matchmaker thought of them for this reader. */
  why?: string;
}

/** Words that someone typed are shown only as staff approved them, and a choice only if the owner listed it. */
function shownAnswer({ custom, cardAnswers }: Profile, question: CustomField): string {
  const [type, answer] = [typeOf(question), answerTo(custom ?? {}, question.name)];
  if (isFreeText(type)) return answer === answerTo(cardAnswers ?? {}, question.name) ? answer : '';
  if (offersChoices(type))
    return chosenIn(question, answer)
      .filter((word) => optionFor(question, word))
      .join(', ');
  if (!answer || answerProblem(question, answer)) return '';
  return type === 'date' ? dateInWords(answer) : answer;
}

export function cardOf(profile: Profile, today: CalendarDate, questions: readonly CustomField[] = []): Card {
  const facts = questions
    .filter(({ onCard }) => onCard)
    .map((question) => ({ label: question.name, value: shownAnswer(profile, question) }))
    .filter(({ value }) => value);
  return {
    firstName: cardNameOf(profile),
    age: ageOf(profile, today)?.years,
    // A tablet may hold a row from before there were summaries.
    summary: profile.summary ?? '',
    ...(facts.length > 0 && { facts }),
    photos: profile.photos.length,
  };
}

/** Why `viewer`, who is not staff, may not see this person's card, in words that follow the person's name. */
export function whyWithheld(person: Profile, viewer: Profile): string | undefined {
  if (person.status !== 'active') return `is ${person.status}`;
  if (person.availability === 'relationship') return 'is in a relationship';
  if (consentTo(person, 'matchmaking') === false) return 'has withdrawn consent to matchmaking';
  if (consentTo(person, 'sharing') !== true) return 'has not consented to sharing their profile';
  const isBlocked = person.neverIntroduce.includes(viewer.id) || viewer.neverIntroduce.includes(person.id);
  return isBlocked ? 'must never be introduced to them' : undefined;
}

export const mayBeShown = (person: Profile, viewer: Profile): boolean => !whyWithheld(person, viewer);

export const PASS_REASONS = [
  'No spark',
  'Age',
  'Lifestyle',
  'Different goals',
  'We know each other',
] as const;
