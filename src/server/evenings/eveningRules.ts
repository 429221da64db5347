import { OWNERS } from '@/domain/account';
import {
  ATTENDEE_STATUSES,
  type AttendeeStatus,
  EVENING_LIMITS,
  HOLDS_A_PLACE,
} from '@/domain/evenings/evening';
import { numberFor } from '@/domain/evenings/numbers';
import { MAY_NOT_TAKE_PART, mayTakePart } from '@/domain/takingPart';
import { toInstant } from '@/domain/time';
import { EVENING_RULES, eveningProblems, upTo } from '@/domain/validation/eveningRules';
import { id, oneOf, orUnknown } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { hasRole } from '@/server/caller';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { selectJson } from '@/server/sql';
import type { WriteRules } from '@/server/writes/writeRules';
import { attendeeOf, encountersOf, numbersOf } from './rows';

export const eveningRules: WriteRules<'evenings'> = {
  collection: 'evenings',
  fields: EVENING_RULES,
  derived: {
    fields: ['status', 'round', 'roundEndsAt', 'pausedMs'],
    reason: 'Follows from running the evening, and cannot be written.',
  },
  review({ app, row, stored }) {
    refuseAny(eveningProblems(row));
    const added = row.displays.filter((display) => !stored?.displays.includes(display));
    if (added.some((display) => !findRow(app, 'displays', display)))
      refuseFields({ displays: 'Names a display that does not exist. It may have been revoked.' });
    return { status: row.status || 'planned' };
  },
  beforeDelete({ caller, row }) {
    if (row.round > 0 && !hasRole(caller, OWNERS))
      refuse(403, 'Only an owner can delete an evening that has begun.');
  },
};

const TALLY = `SELECT json_array(count(*), total(status = 'arrived')) FROM attendees WHERE evening = {:evening}`;

const TAKES_PART: readonly AttendeeStatus[] = ['invited', 'booked', 'waiting', 'arrived'];

export const attendeeRules: WriteRules<'attendees'> = {
  collection: 'attendees',
  fields: {
    evening: id,
    profile: id,
    status: orUnknown(oneOf(ATTENDEE_STATUSES), 'booked'),
    doorNumber: upTo(10 * EVENING_LIMITS.attendees),
  },
  fixed: ['evening', 'profile'],
  derived: { fields: ['number', 'waitingSince'], reason: 'Follows from the status, and cannot be written.' },
  review({ app, now, row: { evening, profile, status, number, doorNumber }, stored }) {
    if (!findRow(app, 'evenings', evening)) refuseFields({ evening: 'There is no such evening.' });
    const person = findRow(app, 'profiles', profile) ?? refuseFields({ profile: UNKNOWN_PERSON });
    if (!stored && attendeeOf(app, evening, profile))
      refuseFields({ profile: 'This person is on the list already.' });
    if (status === stored?.status) return undefined;
    if (TAKES_PART.includes(status) && !mayTakePart(person)) refuseFields({ profile: MAY_NOT_TAKE_PART });
    const [all, here] = selectJson<[number, number]>(app, TALLY, { evening }) ?? [0, 0];
    if (!stored && all >= EVENING_LIMITS.attendees)
      refuse(400, `An evening's list holds at most ${EVENING_LIMITS.attendees} people.`);
    if (status === 'arrived' && here >= EVENING_LIMITS.guestsInRoom)
      refuse(400, `At most ${EVENING_LIMITS.guestsInRoom} guests can be in the room.`);
    const needsNumber = !number && HOLDS_A_PLACE.includes(status);
    return {
      number: needsNumber ? numberFor(Object.values(numbersOf(app, evening)), doorNumber) : number,
      waitingSince: status === 'waiting' ? toInstant(now.epochMs) : '',
    };
  },
  beforeDelete({ app, row }) {
    if (encountersOf(app, row.evening, row.profile).length > 0)
      refuse(400, 'This guest has been seated. Mark them as having left instead.');
  },
};

export const seatRules: WriteRules<'seats'> = {
  collection: 'seats',
  fields: {},
  closed: 'Seats are made by starting a round.',
};
