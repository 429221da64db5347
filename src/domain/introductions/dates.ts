import type { Match } from '@/domain/match';
import type { Instant } from '@/domain/time';
import type { Addressee } from './pitch';

/** How long a date lasts in a calendar. */
export const DATE_MINUTES = 90;

/** The date that can still be moved or called off. Empty when none is booked, or it is known to have been held. */
export function bookedDate(match: Match): Instant {
  const stage = match.stage === 'ended' ? match.endedFrom : match.stage;
  const isLater = stage === 'second date' && match.dateNumber > 1 && !match.verdictA && !match.verdictB;
  return stage === 'date set' || isLater ? match.dateAt : '';
}

export const isDateAhead = (match: Match, now: Instant): boolean => bookedDate(match) > now;

/** What calling off that date changes. */
export const calledOff = ({ stage }: Match): Partial<Match> =>
  stage === 'date set' ? { stage: 'introduced' } : { dateAt: '', datePlace: '' };

export const bothSides = ({ profileA, profileB }: Match): Addressee[] => [
  { profile: profileA, about: profileB },
  { profile: profileB, about: profileA },
];
