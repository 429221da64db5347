import { cardNameOf } from '@/domain/cardName';
import { RUNNING_STATUSES } from '@/domain/customer';
import type { Evening } from '@/domain/evenings/evening';
import { fewestRounds, openPairs, partnersLeft } from '@/domain/evenings/openPairs';
import { mayTakePart } from '@/domain/takingPart';
import type { GuestFacts, Overview } from '@/protocol/evenings';
import type { App } from '@/server/pocketbase';
import { among, jsonBoolean, selectJson } from '@/server/sql';
import { guestsInRoom, twinsOfWalkIns } from './guests';
import { eveningsUnderWay } from './room';
import { seatsOf } from './rows';

const FACTS = `
  SELECT json_group_array(json_object('profile', profiles.id, 'name', name, 'cardName', cardName, 'gender', gender,
    'isCustomer', ${jsonBoolean(`EXISTS (SELECT 1 FROM customers WHERE profile = profiles.id AND status ${among(RUNNING_STATUSES)})`)}))
  FROM attendees JOIN profiles ON profiles.id = attendees.profile WHERE evening = {:evening}`;

const DISPLAYS = `SELECT json_group_array(json_object('id', id, 'name', name) ORDER BY name) FROM displays`;

/** What the host's page needs beyond the evening and its attendees. Seats are too many to hold in the store. */
export function overview(app: App, evening: Evening): Overview {
  const seats = seatsOf(app, evening.id);
  const twins = twinsOfWalkIns(app, evening);
  const room = guestsInRoom(app, evening, twins);
  const partners = partnersLeft(room.length, openPairs(room, seats));
  const left = new Map(room.map(({ id }, place) => [id, partners[place]]));
  const facts = selectJson<(GuestFacts & { name: string })[]>(app, FACTS, { evening: evening.id }) ?? [];
  return {
    guests: facts.map(({ name, ...guest }) => ({
      ...guest,
      cardName: cardNameOf({ ...guest, name }),
      partnersLeft: left.get(guest.profile) ?? 0,
      twins: (twins[guest.profile] ?? []).map((twin) => ({ id: twin.id, isBarred: !mayTakePart(twin) })),
    })),
    seats,
    roundsNeeded: fewestRounds(partners, evening.tables),
    displays: selectJson<Overview['displays']>(app, DISPLAYS) ?? [],
    sharesDisplays: eveningsUnderWay(app).some(
      ({ id, displays }) => id !== evening.id && displays.length + evening.displays.length === 0,
    ),
  };
}
