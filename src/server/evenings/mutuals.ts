import { cardNameOf } from '@/domain/cardName';
import { isMutual, type Seat, sideOf } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Match } from '@/domain/match';
import type { Scorecard } from '@/protocol/evenings';
import { obstacleToRelease } from '@/server/desk/matchRules';
import type { App } from '@/server/pocketbase';
import { findRow, selectRows } from '@/server/rows';
import { encountersOf, numbersOf } from './rows';

export interface Mutual {
  seat: Seat;
  match: Match | undefined;
  /** Why their contacts may not be released; empty when they may. */
  obstacle: string;
}

export const mutualsAmong = (app: App, seats: readonly Seat[]): Mutual[] =>
  seats.filter(isMutual).map((seat) => {
    const pair = 'profileA = min({:a}, {:b}) AND profileB = max({:a}, {:b})';
    const [match] = selectRows(app, 'matches', pair, { a: seat.a, b: seat.b });
    return {
      seat,
      match,
      obstacle: match ? obstacleToRelease(app, match) : 'Their match has been taken back.',
    };
  });

/** Whose contacts this guest may have, as things stand now. */
export function matchesOf(app: App, evening: Id, guest: Id): Required<Scorecard>['matches'] {
  const numbers = numbersOf(app, evening);
  return mutualsAmong(app, encountersOf(app, evening, guest)).flatMap(({ seat, obstacle }) => {
    const partner = obstacle ? undefined : findRow(app, 'profiles', sideOf(seat, guest).partner);
    if (!partner) return [];
    return {
      number: numbers[partner.id] ?? 0,
      cardName: cardNameOf(partner),
      email: partner.email,
      phone: partner.phone,
    };
  });
}
