// Besides a profile's fields, a row can add to what the person has: preferences, notes and a name for the card.
import { cardNameOf } from '@/domain/cardName';
import type { Id } from '@/domain/ids';
import { withAsks } from '@/domain/imports/asks';
import type { ImportedPerson, Outcome } from '@/domain/imports/requests';
import type { Profile } from '@/domain/profile';
import { AMONG_IDS } from '@/server/bulk';
import { compareProfiles } from '@/server/ingest/ingestProfiles';
import type { App } from '@/server/pocketbase';
import { selectText } from '@/server/sql';
import type { Changes, ImportContext } from './importer';
import { compareNotes } from './importNotes';

type Held = Pick<Profile, 'name' | 'cardName' | 'preferences'>;

const HELD = `
  SELECT json_group_object(id, json_object('name', name, 'cardName', cardName, 'preferences', json(preferences)))
  FROM profiles WHERE id ${AMONG_IDS}`;

/** A name that is on the card already stays. */
function fieldsOf({ givenName, asks, notes, ...row }: ImportedPerson, held?: Held): Partial<Profile> {
  if (asks) row.preferences = withAsks(row.preferences ?? held?.preferences ?? [], asks);
  const isShown = held && (held.cardName || cardNameOf({ name: row.name ?? held.name }) === givenName);
  if (givenName && !isShown) row.cardName ??= givenName;
  return row;
}

export function compareWithAdditions(
  app: App,
  rows: readonly ImportedPerson[],
  context: ImportContext,
): Required<Changes> & { ids: Id[] } {
  const adds = ({ givenName, asks, notes }: ImportedPerson): boolean =>
    (givenName ?? asks ?? notes) !== undefined;
  const adding = { ids: JSON.stringify(rows.filter(adds).map(({ id }) => id)) };
  const heldJson = selectText(app, HELD, adding);
  const held = JSON.parse(heldJson) as Record<Id, Held>;
  const fields = rows.map((row) => (adds(row) ? fieldsOf(row, held[row.id ?? '']) : row));
  const { ids, ...profiles } = compareProfiles(app, fields, context.now);

  const sent = rows.flatMap(({ notes = [] }, place) =>
    profiles.outcomes[place]?.result === 'refused'
      ? []
      : notes.filter(Boolean).map((text) => ({ profile: ids[place] as Id, text })),
  );
  const notes = compareNotes(app, sent, context, new Set(ids));
  const noted = new Set(
    sent.filter((_, index) => notes.outcomes[index]?.result === 'created').map(({ profile }) => profile),
  );
  return {
    ids,
    outcomes: profiles.outcomes.map((outcome, place): Outcome =>
      noted.has(ids[place] as Id) && (outcome.result === 'updated' || outcome.result === 'unchanged')
        ? { ...outcome, result: 'updated', fields: [...(outcome.fields ?? []), 'notes'] }
        : outcome,
    ),
    stillHolds: (transaction) =>
      selectText(transaction, HELD, adding) === heldJson && profiles.stillHolds(transaction),
    write(transaction) {
      profiles.write(transaction);
      notes.write(transaction);
    },
  };
}
