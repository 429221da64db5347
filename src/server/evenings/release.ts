import { type Evening, type Seat, sideOf } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { toInstant } from '@/domain/time';
import { trueOrFalse } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import type { Results } from '@/protocol/evenings';
import type { Caller } from '@/server/caller';
import { readFields } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { refuseIfNotBegun } from './control';
import { type EveningKind, eveningMatches, eveningThanks } from './kinds';
import { type Mutual, mutualsAmong } from './mutuals';
import { attendeesOf, seatsOf } from './rows';
import { previewFor, tell } from './tell';

const guestsIn = (seats: readonly Seat[]): Id[] => [
  ...new Set(seats.flatMap(({ a, b }) => (b ? [a, b] : [a]))),
];

const partnersOf = (mutuals: readonly Mutual[], guest: Id): Id[] =>
  mutuals
    .filter(({ seat, obstacle }) => !obstacle && [seat.a, seat.b].includes(guest))
    .map(({ seat }) => sideOf(seat, guest).partner);

const kindFor = (partners: readonly Id[]): EveningKind =>
  partners.length > 0 ? eveningMatches : eveningThanks;

export function results(app: App, caller: Caller, { id: evening }: Evening): Results {
  const seats = seatsOf(app, evening);
  const mutuals = mutualsAmong(app, seats);
  return {
    matches: mutuals.filter(({ obstacle }) => !obstacle).length,
    guests: guestsIn(seats).map((profile) => {
      const partners = partnersOf(mutuals, profile);
      const { subject, text, noMail, barred } = previewFor(app, caller, kindFor(partners), profile, evening);
      return { profile, partners, subject, text, noMail: barred || noMail };
    }),
    withheld: mutuals
      .filter(({ obstacle }) => obstacle)
      .map(({ seat: { a, b }, obstacle }) => ({ a, b, reason: obstacle })),
  };
}

/** Introduces each pair who both said yes, and tells every guest. A second time, it only counts. */
export function release(writer: Writer, evening: Evening, sent: Values): { matches: number } {
  const { useCredits = false } = readFields<{ useCredits?: boolean }>({ useCredits: trueOrFalse }, sent);
  refuseIfNotBegun(evening);
  const seats = seatsOf(writer.app, evening.id);
  const mutuals = mutualsAmong(writer.app, seats);
  const matches = mutuals.flatMap(({ match, obstacle }) => (match && !obstacle ? match : []));
  if (evening.status === 'released') return { matches: matches.length };

  // The days for which scorecards last count from `roundEndsAt`.
  const roundEndsAt = toInstant(writer.now.epochMs);
  updateRow(writer, 'evenings', evening.id, { status: 'released', roundEndsAt, pausedMs: 0 });
  for (const { id, stage } of matches.filter(({ introducedAt }) => !introducedAt)) {
    if (stage === 'ended') updateRow(writer, 'matches', id, { stage: 'matched' });
    updateRow(writer, 'matches', id, { stage: 'introduced', complimentary: !useCredits });
  }
  const guests = guestsIn(seats);
  for (const profile of guests)
    tell(writer, kindFor(partnersOf(mutuals, profile)), profile, evening.id, { key: evening.id });
  for (const { id, status, profile } of attendeesOf(writer.app, evening.id))
    if (status === 'booked')
      updateRow(writer, 'attendees', id, { status: guests.includes(profile) ? 'left' : 'no-show' });
  return { matches: matches.length };
}
