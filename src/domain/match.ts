import type { Feedback, Verdict } from './feedback';
import type { Id } from './ids';
import type { CalendarDate, Instant } from './time';

export const STAGES = [
  'matched',
  'introduced',
  'date set',
  'met',
  'second date',
  'relationship',
  'ended',
] as const;

export type Stage = (typeof STAGES)[number];

export const END_REASONS = [
  'no spark',
  'different goals',
  'distance',
  'no-show',
  'no reply',
  'met someone else',
  'other',
] as const;

/** Two likes. `profileA` is the smaller id, so a pair has one spelling. */
export interface Match {
  id: Id;
  created: Instant;
  profileA: Id;
  profileB: Id;
  stage: Stage;
  /** The time of the later like. */
  at: Instant;
  /** When contacts were released; empty until then. Once set it stays, as does `metAt`. */
  introducedAt: Instant;
  metAt: Instant;
  /** The date last booked. Empty when the two arrange it themselves. */
  dateAt: Instant;
  datePlace: string;
  /** The dates after the first and before the one last booked, oldest first. */
  earlierDates?: Instant[] | null;
  /** Which of their dates the booking and the verdicts are about; 0 before the introduction. */
  dateNumber: number;
  verdictA: Verdict | '';
  verdictB: Verdict | '';
  /** This side had not spoken about the date before when this one was booked, and has said nothing since. */
  owesA: boolean;
  owesB: boolean;
  /** Empty unless a side's feedback is awaited. */
  feedbackDue: CalendarDate;
  endReason: (typeof END_REASONS)[number] | '';
  endNote: string;
  /** Empty also for an ending that came as history, whose time is not known. */
  endedAt?: Instant;
  /** The stage that an ended match can be reopened at. */
  endedFrom: Stage | '';
  /** Before this day, Home leaves it out of the matches to introduce. */
  snoozedUntil?: CalendarDate;
  /** It came of an evening, and uses no credit. */
  complimentary?: boolean;
}

export const partnerOf = ({ profileA, profileB }: Match, profile: Id): Id =>
  profile === profileA ? profileB : profileA;

export const verdictOf = (match: Match, profile: Id): Verdict | '' =>
  profile === match.profileA ? match.verdictA : match.verdictB;

export const owesFeedback = (match: Match, profile: Id): boolean =>
  profile === match.profileA ? match.owesA : match.owesB;

export type Verdicts = Pick<Match, 'verdictA' | 'verdictB'>;

/** What a match's feedback says about its present date. */
export function verdictsFrom(match: Match, feedback: readonly Feedback[]): Verdicts {
  const of = (side: Id): Verdict | '' =>
    feedback.find(({ profile, dateNumber }) => profile === side && dateNumber === match.dateNumber)
      ?.verdict ?? '';
  return { verdictA: of(match.profileA), verdictB: of(match.profileB) };
}
