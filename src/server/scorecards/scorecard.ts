import { cardNameOf } from '@/domain/cardName';
import type { Encounter, Scorecard } from '@/protocol/evenings';
import defer * as mutuals from '@/server/evenings/mutuals';
import { nowMs } from '@/server/now';
import type { Call } from '@/server/route';
import { selectJson } from '@/server/sql';
import { holderOfCard } from './holder';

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
    matches: status === 'released' ? mutuals.releasedMatchesOf(app, id, profile) : undefined,
    now: nowMs(),
  };
}
