// Apart from the full sentences, so that a display does not load their wordings.
import type { LogEvent } from '@/domain/event';
import { capitalise } from '@/domain/text';
import { spaced } from './fieldWords';

/** `hold.ended` reads "A hold was ended". */
export function fromType(type: string): string {
  const [noun = '', ...verb] = type.split('.').map(spaced);
  if (verb.length === 0) return capitalise(noun);
  return `${/^([aeio]|u(?!se))/.test(noun) ? 'An' : 'A'} ${noun} was ${verb.join(' ')}`;
}

export const adds = (event: LogEvent, counter: string): boolean =>
  event.counts.some(([name, , by]) => name === counter && by > 0);

/** A display is told only an event's type and what it counted. */
export function anonymousSentence(event: LogEvent): string {
  if (adds(event, 'introductions')) return 'Two people were introduced';
  if (adds(event, 'matches')) return 'Two people matched';
  if (adds(event, 'likes')) return 'Someone liked a profile';
  if (adds(event, 'swipes')) return 'Someone passed on a profile';
  if (adds(event, 'profiles')) return 'Someone joined the pool';
  if (adds(event, 'customers')) return 'A lead or a customer was added';
  if (adds(event, 'suggestions')) return 'A candidate was suggested';
  return fromType(event.type);
}
