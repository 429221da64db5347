import { kindOf, type LogEvent } from '@/domain/event';
import { capitalise, listOf } from '@/domain/text';
import { spaced } from './fieldWords';
import { type Sentence, word } from './phrasing';
import { WORDINGS } from './wordings';

/** `hold.ended` reads "A hold was ended". */
function fromType(type: string): Sentence {
  const [noun = '', ...verb] = type.split('.').map(spaced);
  if (verb.length === 0) return capitalise(noun);
  return `${/^([aeio]|u(?!se))/.test(noun) ? 'An' : 'A'} ${noun} was ${verb.join(' ')}`;
}

export const adds = (event: LogEvent, counter: string): boolean =>
  event.counts.some(([name, , by]) => name === counter && by > 0);

/** A display is told only an event's type and what it counted. */
function anonymous(event: LogEvent): Sentence {
  if (adds(event, 'introductions')) return 'Two people were introduced';
  if (adds(event, 'matches')) return 'Two people matched';
  if (adds(event, 'likes')) return 'Someone liked a profile';
  if (adds(event, 'swipes')) return 'Someone passed on a profile';
  if (adds(event, 'profiles')) return 'Someone joined the pool';
  if (adds(event, 'customers')) return 'A lead or a customer was added';
  if (adds(event, 'suggestions')) return 'A candidate was suggested';
  return fromType(event.type);
}

export function sentenceOf(event: LogEvent): Sentence {
  if (!event.people) return anonymous(event);
  const kind = kindOf(event);
  const wording = kind && WORDINGS[kind.collection]?.[kind.change];
  if (wording) return word(wording, event);
  const places = event.people.slice(0, 2).map((_, index) => `{${index}}`);
  return fromType(event.type) + (places.length > 0 ? ` for ${listOf(places, 'and')}` : '');
}
