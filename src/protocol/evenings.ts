import { EDITORS, STAFF } from '@/domain/account';
import type { Countdown, Evening, Seat } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Gender, Profile } from '@/domain/profile';
import type { Decision } from '@/domain/swipe';
import { get, post } from './endpoint';

interface OfEvening {
  id: Id;
}

export const EVENINGS_API = {
  /** @internal */
  overview: get<OfEvening, Overview>('evenings/{id}/overview', STAFF),
  /** @internal */
  secrets: get<OfEvening & { spare?: readonly Id[] }, Record<Id, string>>('evenings/{id}/secrets', EDITORS),
  /** Puts people on an evening’s list, and mails them an invitation. */
  invite: post<OfEvening & { profiles: readonly Id[] }, { invited: number; mailed: number }>(
    'evenings/{id}/invite',
    EDITORS,
  ),
  /** Books, queues or cancels a guest and tells them. A place that comes free goes to whoever waits. */
  place: post<OfEvening & Placement, { promoted: Id[] }>('evenings/{id}/place', EDITORS),
  /** @internal */
  announce: post<OfEvening, { mailed: number }>('evenings/{id}/announce', EDITORS),
  /**
   * Seats and starts the next round. With `after`, the last round that you saw, a repeat seats no further
   * one.
   */
  nextRound: post<OfEvening & { after?: number }, Round>('evenings/{id}/next-round', EDITORS),
  /** Pauses, resumes or extends the round, or closes or reopens the cards. */
  control: post<OfEvening & { step: ControlStep }, object>('evenings/{id}/control', EDITORS),
  /** Records answers, as from paper cards. */
  answers: post<OfEvening & { answers: PaperAnswer[] }, { answers: number }>(
    'evenings/{id}/answers',
    EDITORS,
  ),
  /** Previews what a release sends. */
  results: get<OfEvening, Results>('evenings/{id}/results', EDITORS),
  /** Tells each guest their mutual matches. A repeat sends nothing more. */
  release: post<OfEvening & { useCredits?: boolean }, { matches: number }>('evenings/{id}/release', EDITORS),

  /** @internal */
  signUpForm: get<{ evening: Id }, SignUpForm>('sign-up', 'anyone'),
  /** @internal */
  signUp: post<SignUp, { isFull: boolean }>('sign-up', 'anyone'),
  // These two are POST, so that a card's secret travels only in bodies.
  /** @internal */
  scorecard: post<{ secret: string }, Scorecard>('scorecard/view', 'anyone'),
  /** @internal */
  score: post<ScoreRequest, { received: true }>('scorecard/answer', 'anyone'),
};

/** Saved whenever an evening changes. Guests' phones may listen to it, since it says nothing else. */
export const EVENING_BELL = { collection: 'doorbell', id: 'eveningbell0001' } as const;

export const signUpAddress = (origin: string, evening: Id): string => `${origin}/sign-up?evening=${evening}`;

/** The secret follows a `#`, so no browser sends it to a server or a request log. */
export const scorecardAddress = (origin: string, secret: string): string => `${origin}/scorecard#${secret}`;

export const PLACEMENTS = ['booked', 'waiting', 'cancelled'] as const;

/** Unlike a plain write to `attendees`, it tells the guest, and gives a place that comes free to whoever waits. */
export interface Placement {
  profile: Id;
  status: (typeof PLACEMENTS)[number];
}

export interface Round {
  round: number;
  /** None when the evening is through. */
  seats: Pick<Seat, 'table' | 'a' | 'b'>[];
}

export const CONTROL_STEPS = ['pause', 'resume', 'extend', 'close', 'reopen'] as const;

export type ControlStep = (typeof CONTROL_STEPS)[number];

export interface PaperAnswer {
  swiper: Id;
  target: Id;
  /** Empty takes an answer back. */
  decision: Decision | '';
}

export interface GuestFacts {
  profile: Id;
  cardName: string;
  gender: Gender | '';
  isCustomer: boolean;
  /** How many of those in the room they can still meet. */
  partnersLeft: number;
  /** Of a walk-in: the profiles in the pool that may be the same person, and whether each may take part. */
  twins: { id: Id; isBarred: boolean }[];
}

export interface Overview {
  guests: GuestFacts[];
  seats: Omit<Seat, 'created' | 'evening'>[];
  /** The fewest in which those in the room can all meet. */
  roundsNeeded: number;
  displays: { id: Id; name: string }[];
  /** Another evening is under way, and neither has chosen its displays. */
  sharesDisplays: boolean;
}

/** What a release sends, or has sent. */
export interface Results {
  matches: number;
  /** `noMail` says why this guest has to be told by hand. */
  guests: { profile: Id; partners: Id[]; subject: string; text: string; noMail: string }[];
  withheld: { a: Id; b: Id; reason: string }[];
}

export type SignUpForm = Pick<Evening, 'name' | 'startsAt' | 'place' | 'minAge' | 'maxAge'> & {
  isOpen: boolean;
  timeZone: string;
  notice: string;
};

export type SignUp = { evening: Id; consent: boolean } & Pick<
  Profile,
  'name' | 'cardName' | 'email' | 'phone' | 'birthDate' | 'gender' | 'seeking'
>;

export interface Score {
  seat: Id;
  decision?: Decision;
  note?: string;
}

export interface ScoreRequest extends Score {
  secret: string;
  /** Names the open page, which numbers its requests in `turn`. */
  page?: Id;
  turn?: number;
}

export interface Encounter extends Required<Omit<Score, 'decision'>> {
  round: number;
  table: number;
  /** The partner's. */
  number: number;
  cardName: string;
  decision: Decision | '';
}

/** All that a guest's phone is told. Nothing in it depends on anyone else's answer until the release. */
export interface Scorecard extends Countdown, Pick<Evening, 'name' | 'status' | 'round'> {
  number: number;
  cardName: string;
  encounters: Encounter[];
  matches?: { number: number; cardName: string; email: string; phone: string }[];
  /** The server's clock, in ms since 1970. */
  now: number;
}
