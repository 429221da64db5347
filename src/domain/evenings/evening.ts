import type { Id } from '@/domain/ids';
import type { Gender } from '@/domain/profile';
import type { Decision } from '@/domain/swipe';
import { type Instant, toEpochMs } from '@/domain/time';

export const ATTENDEE_STATUSES = [
  'invited',
  'booked',
  'waiting',
  'arrived',
  'left',
  'no-show',
  'cancelled',
] as const;

export type AttendeeStatus = (typeof ATTENDEE_STATUSES)[number];

/** Those who take up one of the evening's places. */
export const HOLDS_A_PLACE: readonly AttendeeStatus[] = ['booked', 'arrived', 'left'];

export const EVENING_LIMITS = {
  attendees: 1000,
  guestsInRoom: 200,
  answersAtOnce: 2000,
  note: 500,
  spareCards: 50,
} as const;

/** The source of a walk-in's consent, by which a profile that was typed at the door is known. */
export const AT_THE_DOOR = 'At the door';

/** A speed-dating night. A number that is 0 sets no limit. */
export interface Evening {
  id: Id;
  created: Instant;
  name: string;
  startsAt: Instant;
  place: string;
  rounds: number;
  tables: number;
  roundMinutes: number;
  womenPlaces: number;
  menPlaces: number;
  nonbinaryPlaces: number;
  minAge: number;
  maxAge: number;
  signUpClosed: boolean;
  /** Seat without regard to the answers so far, even when there are too few rounds for all to meet. */
  ignoresAnswers: boolean;
  /**
   * The displays that show its room. Empty: every display that no other evening under way has chosen. So one that
   * is revoked stays in the list.
   */
  displays: Id[];
  /** `closed`: guests can no longer change their cards. */
  status: 'planned' | 'running' | 'closed' | 'released';
  /** The latest that was seated; 0 before the first. */
  round: number;
  roundEndsAt: Instant;
  /** While the round is paused, the time that it has left. Otherwise 0. */
  pausedMs: number;
}

export interface Attendee {
  id: Id;
  created: Instant;
  evening: Id;
  profile: Id;
  status: AttendeeStatus;
  /** On their badge and on the wall. 0 until they have a place. */
  number: number;
  /** The number that the tablet gave them at the door, perhaps offline. They keep it unless another guest has it by then. */
  doorNumber: number;
  /** When they joined the waiting list; empty unless they are on it. */
  waitingSince: Instant;
}

/** Whoever has waited longest comes first. Someone who was invited has been on the evening's list for longer than that. */
export const waitingListOf = (attendees: readonly Attendee[]): Attendee[] =>
  attendees
    .filter(({ status }) => status === 'waiting')
    .sort((a, b) => Number(a.waitingSince > b.waitingSince) - Number(a.waitingSince < b.waitingSince));

/** Two guests at a table for one round, or at table 0 one guest who sits that round out. */
export interface Seat {
  id: Id;
  created: Instant;
  evening: Id;
  round: number;
  table: number;
  a: Id;
  b: Id;
  /** What `a` says about `b`, and the other way round. */
  answerA: Decision | '';
  answerB: Decision | '';
}

export const PLACES_FIELD = {
  woman: 'womenPlaces',
  man: 'menPlaces',
  nonbinary: 'nonbinaryPlaces',
} as const satisfies Record<Gender, keyof Evening>;

export const isMutual = ({ answerA, answerB }: Pick<Seat, 'answerA' | 'answerB'>): boolean =>
  answerA === 'like' && answerB === 'like';

/** A seat as one of its two guests sees it. */
export const sideOf = <Row extends Pick<Seat, 'a' | 'b' | 'answerA' | 'answerB'>>(
  seat: Row,
  guest: Id,
): { partner: Id; answer: Seat['answerA']; side: 'A' | 'B' } =>
  seat.a === guest
    ? { partner: seat.b, answer: seat.answerA, side: 'A' }
    : { partner: seat.a, answer: seat.answerB, side: 'B' };

export type Countdown = Pick<Evening, 'roundEndsAt' | 'pausedMs'>;

export const timeLeftMs = ({ roundEndsAt, pausedMs }: Countdown, nowMs: number): number =>
  pausedMs || (roundEndsAt ? Math.max(0, toEpochMs(roundEndsAt) - nowMs) : 0);

/** All that a display gets of an evening: guests' numbers, and no answer. */
export interface Room extends Countdown, Pick<Evening, 'status' | 'round' | 'rounds'> {
  tables: [table: number, a: number, b: number][];
  sittingOut: number[];
}

export function roomOf(
  { status, round, rounds, roundEndsAt, pausedMs }: Evening,
  seats: readonly Pick<Seat, 'round' | 'table' | 'a' | 'b'>[],
  numbers: Record<Id, number>,
): Room {
  const now = seats.filter((seat) => seat.round === round);
  const numberOf = (guest: Id): number => numbers[guest] ?? 0;
  return {
    ...{ status, round, rounds, roundEndsAt, pausedMs },
    tables: now.filter(({ table }) => table > 0).map(({ table, a, b }) => [table, numberOf(a), numberOf(b)]),
    sittingOut: now
      .filter(({ table }) => table === 0)
      .map(({ a }) => numberOf(a))
      .sort((a, b) => a - b),
  };
}

/** "30 to 45", "30 or older", "45 or younger", or empty for any age. */
export function agesInWords({ minAge, maxAge }: Pick<Evening, 'minAge' | 'maxAge'>): string {
  if (minAge && maxAge) return `${minAge} to ${maxAge}`;
  return minAge ? `${minAge} or older` : maxAge ? `${maxAge} or younger` : '';
}

/** Said wherever a guest can answer, since a yes is their consent to it. */
export const YES_MEANS =
  'If you both say yes, you each get the other’s first name, email and phone. Nobody learns of any other answer.';
