import { cardNameOf } from '@/domain/cardName';
import { isMutual, type Seat, sideOf } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Match } from '@/domain/match';
import type { Profile } from '@/domain/profile';
import type { Scorecard } from '@/protocol/evenings';
import { obstacleTo } from '@/server/desk/matchRules';
import { matchBetween } from '@/server/introductions/matchIn';
import { introductionsOf } from '@/server/links/introductions';
import type { App } from '@/server/pocketbase';
import { findRow } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { encountersOf, numbersOf } from './rows';

export interface Mutual {
  seat: Seat;
  match: Match | undefined;
  /** Why their contacts may not be released; empty when they may. */
  obstacle: string;
}

const ENDED_SINCE = `EXISTS (SELECT 1 FROM _event_people CROSS JOIN events USING (seq)
  WHERE person = {:person} AND record = {:match} AND +at >= {:since} AND data ->> 'stage' = 'ended')`;

/** An ending from before the two sat together is outdated by their answers. */
function obstacleFor(app: App, seat: Seat, match: Match | undefined): string {
  if (!match) return 'Their match has been taken back.';
  const ending = { person: seat.a, match: match.id, since: seat.created };
  const hasEnded = match.stage === 'ended' && selectNumber(app, ENDED_SINCE, ending);
  return hasEnded ? 'Their match has been ended.' : obstacleTo(app, match, true);
}

/** One for each pair, although a merge can leave a pair with two seats. */
export function mutualsAmong(app: App, seats: readonly Seat[]): Mutual[] {
  const byPair = new Map(seats.filter(isMutual).map((seat) => [[seat.a, seat.b].sort().join(), seat]));
  return [...byPair.values()].map((seat) => {
    const match = matchBetween(app, seat.a, seat.b);
    return { seat, match, obstacle: obstacleFor(app, seat, match) };
  });
}

/** Whose contacts this guest may have, as things stand now. */
export function matchesOf(
  app: App,
  evening: Id,
  guest: Id,
  contactsOf: (partner: Profile, match: Match) => Pick<Profile, 'email' | 'phone'> = (partner) => partner,
): Required<Scorecard>['matches'] {
  const numbers = numbersOf(app, evening);
  return mutualsAmong(app, encountersOf(app, evening, guest)).flatMap(({ seat, match, obstacle }) => {
    const partner = obstacle ? undefined : findRow(app, 'profiles', sideOf(seat, guest).partner);
    if (!partner || !match) return [];
    const { email, phone } = contactsOf(partner, match);
    return { number: numbers[partner.id] ?? 0, cardName: cardNameOf(partner), email, phone };
  });
}

/** As on the client's page: a number or an address that the partner got after the release is left out. */
export function releasedMatchesOf(app: App, evening: Id, guest: Profile): Required<Scorecard>['matches'] {
  const released = introductionsOf(app, guest);
  return matchesOf(
    app,
    evening,
    guest.id,
    (_, { id }) => released.find(({ match }) => match === id) ?? { email: '', phone: '' },
  );
}
