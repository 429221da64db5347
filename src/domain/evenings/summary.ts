import type { Id } from '@/domain/ids';
import { isMutual, type Seat, sideOf } from './evening';

type Answered = Pick<Seat, 'id' | 'a' | 'b' | 'answerA' | 'answerB'>;

export interface EveningSummary {
  mutual: Answered[];
  /** How many guests have a match. */
  matched: number;
  /** How many answers are missing. */
  open: number;
  calls: { profile: Id; reason: string }[];
}

interface GuestTally {
  met: number;
  saidYes: number;
  heardYes: number;
  matches: number;
}

/** In the order of urgency. The first that fits a guest is their reason. */
const REASONS: [reason: string, fits: (tally: GuestTally, isCustomer: boolean) => boolean][] = [
  ['A customer who goes home without a match', ({ matches }, isCustomer) => isCustomer && matches === 0],
  ['Keen, without a match: may want a matchmaker', ({ matches, saidYes }) => matches === 0 && saidYes > 0],
  [
    'Liked by most: a good candidate for customers',
    ({ met, heardYes }, isCustomer) => !isCustomer && heardYes > Math.max(1, met / 2),
  ],
];

export function summaryOf(
  seats: readonly Answered[],
  guests: readonly { profile: Id; isCustomer: boolean }[],
): EveningSummary {
  const pairs = seats.filter(({ b }) => b);
  const tallies = guests.map(({ profile, isCustomer }) => {
    const own = pairs.filter(({ a, b }) => a === profile || b === profile);
    const yeses = (from: (seat: Answered) => Id): number =>
      own.filter((seat) => sideOf(seat, from(seat)).answer === 'like').length;
    const tally = {
      met: own.length,
      saidYes: yeses(() => profile),
      heardYes: yeses((seat) => sideOf(seat, profile).partner),
      matches: own.filter(isMutual).length,
    };
    return {
      profile,
      tally,
      reason: tally.met > 0 ? REASONS.find(([, fits]) => fits(tally, isCustomer))?.[0] : undefined,
    };
  });
  return {
    mutual: pairs.filter(isMutual),
    matched: tallies.filter(({ tally }) => tally.matches > 0).length,
    open: pairs.flatMap(({ answerA, answerB }) => [answerA, answerB]).filter((answer) => !answer).length,
    calls: REASONS.flatMap(([reason]) =>
      tallies.filter((one) => one.reason === reason).map(({ profile }) => ({ profile, reason })),
    ),
  };
}
