import { kindOf, type LogEvent } from '@/domain/event';
import { listOf } from '@/domain/text';
import { anonymousSentence, fromType } from './anonymous';
import { type Sentence, word } from './phrasing';
import { WORDINGS } from './wordings';

export function sentenceOf(event: LogEvent): Sentence {
  if (!event.people) return anonymousSentence(event);
  const kind = kindOf(event);
  const wording = kind && WORDINGS[kind.collection]?.[kind.change];
  if (wording) return word(wording, event);
  const places = event.people.slice(0, 2).map((_, index) => `{${index}}`);
  return fromType(event.type) + (places.length > 0 ? ` for ${listOf(places, 'and')}` : '');
}
