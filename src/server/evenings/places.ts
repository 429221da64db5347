// Who has a place, and telling them so.
import {
  type AttendeeStatus,
  type Evening,
  HOLDS_A_PLACE,
  PLACES_FIELD,
  waitingListOf,
} from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Gender } from '@/domain/profile';
import { mayTakePart } from '@/domain/takingPart';
import { DAY_MS, toEpochMs, toInstant } from '@/domain/time';
import { id, listOfValues, oneOf } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { type Placement, PLACEMENTS } from '@/protocol/evenings';
import { MOST_BULK_ROWS } from '@/protocol/lists';
import { readAll } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { findRow } from '@/server/rows';
import { among, selectNumber } from '@/server/sql';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { MAY_TAKE_PART } from './guests';
import {
  eveningConfirmation,
  eveningInvitation,
  eveningReminder,
  eveningWaiting,
  refusesInvitations,
} from './kinds';
import { attendeeOf, attendeesOf } from './rows';
import { tell } from './tell';

const countAt = (statuses: readonly AttendeeStatus[]): string => `
  SELECT count(*) FROM attendees JOIN profiles ON profiles.id = attendees.profile
  WHERE evening = {:evening} AND attendees.status ${among(statuses)} AND gender = {:gender}`;

function isFull(app: App, evening: Evening, gender: Gender | ''): boolean {
  const places = gender ? evening[PLACES_FIELD[gender]] : 0;
  return places > 0 && selectNumber(app, countAt(HOLDS_A_PLACE), { evening: evening.id, gender }) >= places;
}

/** Also while a place is free, as after the host has added some: a newcomer does not pass those who wait. */
export const mustWait = (app: App, evening: Evening, gender: Gender | ''): boolean =>
  isFull(app, evening, gender) ||
  (gender !== '' &&
    evening[PLACES_FIELD[gender]] > 0 &&
    selectNumber(app, `${countAt(['waiting'])} AND ${MAY_TAKE_PART}`, { evening: evening.id, gender }) > 0);

function confirm(writer: Writer, { id: evening, startsAt }: Evening, profile: Id): boolean {
  const dayBefore = toEpochMs(startsAt) - DAY_MS;
  if (dayBefore > writer.now.epochMs)
    tell(writer, eveningReminder, profile, evening, {
      startsAt,
      key: `${evening} ${startsAt}`,
      notBefore: toInstant(dayBefore),
    });
  return tell(writer, eveningConfirmation, profile, evening);
}

export function setPlace(writer: Writer, evening: Evening, { profile, status }: Placement): void {
  const stored = attendeeOf(writer.app, evening.id, profile);
  if (stored?.status === status) return;
  if (stored) updateRow(writer, 'attendees', stored.id, { status });
  else createRow(writer, 'attendees', { evening: evening.id, profile, status });
  if (status === 'booked') confirm(writer, evening, profile);
  if (status === 'waiting') tell(writer, eveningWaiting, profile, evening.id);
}

function fillFreePlaces(writer: Writer, evening: Evening, gender: Gender | ''): Id[] {
  const promoted: Id[] = [];
  for (const { profile } of waitingListOf(attendeesOf(writer.app, evening.id))) {
    const person = findRow(writer.app, 'profiles', profile);
    if (person?.gender !== gender || !mayTakePart(person) || isFull(writer.app, evening, gender)) continue;
    setPlace(writer, evening, { profile, status: 'booked' });
    promoted.push(profile);
  }
  return promoted;
}

export function place(writer: Writer, evening: Evening, sent: Values): { promoted: Id[] } {
  const placement = readAll<Placement>({ profile: id, status: oneOf(PLACEMENTS) }, sent);
  const before = attendeeOf(writer.app, evening.id, placement.profile)?.status;
  setPlace(writer, evening, placement);
  const gender = findRow(writer.app, 'profiles', placement.profile)?.gender ?? '';
  const isFreed = before === 'booked' && placement.status === 'cancelled' && evening.round === 0;
  // Without a limit, whoever waits was put there by the host.
  return {
    promoted:
      isFreed && gender && evening[PLACES_FIELD[gender]] > 0 ? fillFreePlaces(writer, evening, gender) : [],
  };
}

/** Leaves out whoever is on the list already, or may not take part. */
export function invite(writer: Writer, evening: Evening, sent: Values): { invited: number; mailed: number } {
  const { profiles } = readAll<{ profiles: Id[] }>({ profiles: listOfValues(id, MOST_BULK_ROWS) }, sent);
  const invited = profiles
    .flatMap((profile) => findRow(writer.app, 'profiles', profile) ?? [])
    .filter((person) => mayTakePart(person) && !attendeeOf(writer.app, evening.id, person.id));
  for (const { id: profile } of invited)
    createRow(writer, 'attendees', { evening: evening.id, profile, status: 'invited' });
  const mailed = invited.filter(
    (person) => !refusesInvitations(person) && tell(writer, eveningInvitation, person.id, evening.id),
  );
  return { invited: invited.length, mailed: mailed.length };
}

/** After the time or the place has changed. */
export const announce = (writer: Writer, evening: Evening): { mailed: number } => ({
  mailed: attendeesOf(writer.app, evening.id).filter(
    ({ status, profile }) => status === 'booked' && confirm(writer, evening, profile),
  ).length,
});
