// A card's secret is its attendee's id and a signature. It is stored nowhere, so a card can be printed again.
import { type Attendee, type Evening, HOLDS_A_PLACE } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { mayTakePart } from '@/domain/takingPart';
import { DAY_MS, toEpochMs } from '@/domain/time';
import defer * as links from '@/protocol/links';
import { nowMs } from '@/server/now';
import { type App, pb } from '@/server/pocketbase';
import defer * as successors from '@/server/privacy/successors';
import { refuse } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { selectText } from '@/server/sql';

const CARD_LASTS_MS = 14 * DAY_MS;

export const secretsWith = (app: App): ((attendee: Id) => string) => {
  const key = selectText(app, 'SELECT value FROM _scorecard_key');
  return (attendee) => attendee + pb.$security.hs256(attendee, key).slice(0, 32);
};

export function holderOfCard(
  app: App,
  secret: unknown,
): { attendee: Attendee; evening: Evening; profile: Profile } {
  const id = String(secret).slice(0, 15);
  const attendee = pb.$security.equal(String(secret), secretsWith(app)(id))
    ? (findRow(app, 'attendees', id) ??
      findRow(app, 'attendees', successors.successorOf(app, 'attendees', id)))
    : undefined;
  const evening = attendee && findRow(app, 'evenings', attendee.evening);
  const profile = attendee && findRow(app, 'profiles', attendee.profile);
  const lastHeard = evening ? toEpochMs(evening.roundEndsAt || evening.startsAt) : 0;
  const isLive = attendee && HOLDS_A_PLACE.includes(attendee.status) && nowMs() < lastHeard + CARD_LASTS_MS;
  return isLive && evening && profile && mayTakePart(profile)
    ? { attendee, evening, profile }
    : refuse(links.DEAD_LINK_STATUS, 'This scorecard is no longer valid.');
}
