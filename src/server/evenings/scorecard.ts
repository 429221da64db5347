// A card's secret is its attendee's id and a signature. It is stored nowhere, so a badge can be printed again.
import { cardNameOf } from '@/domain/cardName';
import {
  type Attendee,
  type Evening,
  EVENING_LIMITS,
  HOLDS_A_PLACE,
  sideOf,
} from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { DECISIONS } from '@/domain/swipe';
import { DAY_MS, toEpochMs } from '@/domain/time';
import { id, oneOf, text } from '@/domain/validation/rules';
import type { Encounter, Score, Scorecard } from '@/protocol/evenings';
import { DEAD_LINK_STATUS } from '@/protocol/links';
import { GUEST } from '@/server/caller';
import { readFields } from '@/server/http';
import { mayHoldLink } from '@/server/links/holder';
import { nowMs } from '@/server/now';
import { type App, pb } from '@/server/pocketbase';
import { successorOf } from '@/server/privacy/successors';
import { refuse } from '@/server/refusals';
import type { Call } from '@/server/route';
import { findRow } from '@/server/rows';
import { selectJson, selectText } from '@/server/sql';
import { commit } from '@/server/transaction';
import { updateRow } from '@/server/writes/save';
import { answerAt } from './answers';
import { releasedMatchesOf } from './mutuals';
import { attendeesOf } from './rows';

const CARD_LASTS_MS = 14 * DAY_MS;

const secretsWith = (app: App): ((attendee: Id) => string) => {
  const key = selectText(app, 'SELECT value FROM _scorecard_key');
  return (attendee) => attendee + pb.$security.hs256(attendee, key).slice(0, 32);
};

/** By attendee. */
export function secrets(app: App, evening: Evening): Record<Id, string> {
  const secretOf = secretsWith(app);
  return Object.fromEntries(attendeesOf(app, evening.id).map(({ id }) => [id, secretOf(id)]));
}

function holderOfCard(app: App, secret: unknown): { attendee: Attendee; evening: Evening; profile: Profile } {
  const id = String(secret).slice(0, 15);
  const attendee = pb.$security.equal(String(secret), secretsWith(app)(id))
    ? findRow(app, 'attendees', successorOf(app, 'attendees', id))
    : undefined;
  const evening = attendee && findRow(app, 'evenings', attendee.evening);
  const profile = attendee && findRow(app, 'profiles', attendee.profile);
  const lastHeard = evening ? toEpochMs(evening.roundEndsAt || evening.startsAt) : 0;
  const isLive = attendee && HOLDS_A_PLACE.includes(attendee.status) && nowMs() < lastHeard + CARD_LASTS_MS;
  return isLive && evening && profile && mayHoldLink(profile)
    ? { attendee, evening, profile }
    : refuse(DEAD_LINK_STATUS, 'This scorecard is no longer valid.');
}

const mine = (ofA: string, ofB: string): string => `iif(a = {:guest}, ${ofA}, ${ofB})`;

const ENCOUNTERS = `
  SELECT json_group_array(json_object('seat', seats.id, 'round', round, 'table', "table", 'number', coalesce(number, 0),
    'name', name, 'cardName', cardName, 'decision', ${mine('answerA', 'answerB')}, 'note', ${mine('noteA', 'noteB')}) ORDER BY round)
  FROM seats JOIN profiles ON profiles.id = ${mine('b', 'a')}
  LEFT JOIN attendees ON attendees.evening = seats.evening AND attendees.profile = profiles.id
  WHERE (a = {:guest} OR b = {:guest}) AND +seats.evening = {:evening}`;

export function scorecard({ app, sent }: Call<{ secret: string }>): Scorecard {
  const { attendee, evening, profile } = holderOfCard(app, sent.secret);
  const { id, name, status, round, roundEndsAt, pausedMs } = evening;
  const met =
    selectJson<(Encounter & { name: string })[]>(app, ENCOUNTERS, { evening: id, guest: profile.id }) ?? [];
  return {
    ...{ name, status, round, roundEndsAt, pausedMs },
    number: attendee.number,
    cardName: cardNameOf(profile),
    encounters: met.map(({ name: fullName, ...one }) => ({
      ...one,
      cardName: cardNameOf({ ...one, name: fullName }),
    })),
    matches: status === 'released' ? releasedMatchesOf(app, id, profile) : undefined,
    now: nowMs(),
  };
}

const SCORE_RULES = { seat: id, decision: oneOf(DECISIONS), note: text(EVENING_LIMITS.note) };

export function score({ app, sent }: Call<{ secret: string } & Score>): { received: true } {
  const { seat: wanted, decision, note } = readFields(SCORE_RULES, sent, 'seat');
  commit(app, GUEST, (writer) => {
    const { evening, profile } = holderOfCard(writer.app, sent.secret);
    const seat = findRow(writer.app, 'seats', wanted);
    if (seat?.evening !== evening.id || !seat.b || ![seat.a, seat.b].includes(profile.id))
      refuse(404, 'This person is not on your card.');
    const { answer, side } = sideOf(seat, profile.id);
    if (decision && decision !== answer && evening.status !== 'running')
      refuse(403, 'The cards are closed. Please tell the host your answer.');
    if (decision) answerAt(writer, seat, profile.id, decision);
    // A hidden field, which neither the log nor staff get.
    if (note !== undefined) updateRow(writer, 'seats', seat.id, { [`note${side}`]: note });
  });
  return { received: true };
}
