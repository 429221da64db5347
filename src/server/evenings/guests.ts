// Who is to be seated, and whom each must not meet.
import { AT_THE_DOOR, type Evening } from '@/domain/evenings/evening';
import type { Guest } from '@/domain/evenings/openPairs';
import type { Id } from '@/domain/ids';
import { differ } from '@/domain/imports/likeness';
import type { Profile } from '@/domain/profile';
import type { App } from '@/server/pocketbase';
import { lookalikesOf } from '@/server/profiles/lookalikes';
import { selectRows } from '@/server/rows';
import { selectColumn, selectJson } from '@/server/sql';
import { consentSql } from '@/server/suggestions/pool';

const WALK_INS = `id IN (SELECT profile FROM attendees WHERE evening = {:id})
  AND EXISTS (SELECT 1 FROM json_each(consent) WHERE value ->> 'source' = {:source})`;

/** Those whom staff have marked as someone else, with "Two people". */
const TOLD_APART = `SELECT other FROM distinctions WHERE profile = {:id}
  UNION ALL SELECT profile FROM distinctions WHERE other = {:id}`;

/** For each guest whose profile was typed at a door: the other profiles that may be the same person. */
export type Twins = Partial<Record<Id, Profile[]>>;

export const twinsOfWalkIns = (app: App, { id }: Evening): Twins =>
  Object.fromEntries(
    selectRows(app, 'profiles', WALK_INS, { id, source: AT_THE_DOOR }).map((walkIn) => {
      // People give another address at the door than they once gave the agency.
      const traits = { ...walkIn, email: '' };
      const others = selectColumn<Id>(app, TOLD_APART, { id: walkIn.id });
      const alike = lookalikesOf(app, walkIn).map(({ profile }) => profile);
      return [walkIn.id, alike.filter((profile) => !differ(traits, profile) && !others.includes(profile.id))];
    }),
  );

/** The SQL twin of `mayTakePart`. */
export const MAY_TAKE_PART = `profiles.status NOT IN ('suspended', 'archived')
  AND ${consentSql('profiles', 'matchmaking')} IS NOT 0`;

const HERE = `
  SELECT json_group_array(json_object('id', profiles.id, 'gender', gender, 'seeking', json(seeking)) ORDER BY number)
  FROM attendees JOIN profiles ON profiles.id = attendees.profile
  WHERE evening = {:evening} AND attendees.status = 'arrived' AND ${MAY_TAKE_PART}`;

const PEOPLE = 'SELECT value FROM json_each({:people})';

const AVOIDED = `
  SELECT json_group_object(id, json((
    SELECT json_group_array(other) FROM (
      SELECT value AS other FROM json_each(neverIntroduce)
      UNION SELECT profileB FROM matches WHERE profileA = profiles.id AND +introducedAt != '' AND +profileB IN (${PEOPLE})))))
  FROM profiles WHERE id IN (${PEOPLE})`;

/** Until someone merges the two, a walk-in is kept from whoever their twin must not meet. */
export function guestsInRoom(app: App, evening: Evening, twins = twinsOfWalkIns(app, evening)): Guest[] {
  const here = selectJson<Omit<Guest, 'avoids'>[]>(app, HERE, { evening: evening.id }) ?? [];
  const profilesOf = (guest: Id): Id[] => [guest, ...(twins[guest] ?? []).map(({ id }) => id)];
  const guestsBy = new Map<Id, Id[]>();
  for (const { id } of here)
    for (const profile of profilesOf(id)) guestsBy.set(profile, [...(guestsBy.get(profile) ?? []), id]);
  const people = JSON.stringify([...guestsBy.keys()]);
  const avoided = selectJson<Partial<Record<Id, Id[]>>>(app, AVOIDED, { people }) ?? {};
  return here.map((guest) => ({
    ...guest,
    avoids: profilesOf(guest.id)
      .flatMap((profile) => avoided[profile] ?? [])
      .flatMap((profile) => guestsBy.get(profile) ?? []),
  }));
}
