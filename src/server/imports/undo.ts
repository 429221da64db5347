// Takes an import back by its events, a slice a request. What people have changed or built on since stays.
import {
  type AnyRow,
  COLLECTION_NAMES,
  type CollectionName,
  COLLECTIONS,
  peopleIn,
} from '@/domain/collections';
import { eventType } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { UndoCursor, UndoReply } from '@/domain/imports/requests';
import type { Profile } from '@/domain/profile';
import { profileProblems } from '@/domain/validation/profileRules';
import { hasProblems, type Now } from '@/domain/validation/rules';
import { sameValue, type Values } from '@/domain/values';
import { AMONG_IDS, updateAll } from '@/server/bulk';
import type { App } from '@/server/pocketbase';
import { derivedFields } from '@/server/profiles/profileRules';
import { selectRows } from '@/server/rows';
import { execute, selectColumn, selectJson, selectNumber } from '@/server/sql';

/** What stands on something goes before it. Matches, ledger lines and holds go with their likes and customers. */
const STEPS: readonly (readonly [CollectionName, 'create' | 'update'])[] = [
  ['matches', 'update'],
  ['swipes', 'update'],
  ['swipes', 'create'],
  ['tasks', 'update'],
  ['customers', 'update'],
  ['customers', 'create'],
  ['suggestions', 'update'],
  ['profiles', 'update'],
  ['profiles', 'create'],
];

const EVENTS_PER_REQUEST = 200;

const OWN_LINES = `
  SELECT record FROM _event_people JOIN events USING (seq)
  WHERE person ${AMONG_IDS} AND +batch = {:batch} AND +type IN ('${eventType('ledger', 'create')}', '${eventType('holds', 'create')}')`;

const SLICE = `
  SELECT json_group_array(json_object('seq', seq, 'record', record, 'data', json(data), 'before', json("before"))) FROM (
    SELECT * FROM events INDEXED BY idx_events_type
    WHERE type = {:type} AND batch = {:batch}
      AND seq >= max({:after} + 1, (SELECT min(first) FROM _event_groups WHERE batch = {:batch} AND batch != '' AND type = {:type}))
      AND seq <= (SELECT max(last) FROM _event_groups WHERE batch = {:batch} AND batch != '' AND type = {:type})
    ORDER BY seq LIMIT ${EVENTS_PER_REQUEST})`;

const TOTAL = `SELECT sum(size) FROM _event_groups WHERE batch = {:batch} AND batch != ''
  AND type IN (${STEPS.map(([collection, change]) => `'${eventType(collection, change)}'`).join(', ')})`;

interface Imported {
  seq: number;
  record: Id;
  /** Null once the person is erased. */
  data: Values | null;
  before: Values | null;
}

const holds = (row: Values, values: Values): boolean =>
  Object.keys(values).every((field) => sameValue(row[field], values[field]));

/** The ids among `rows` on which something stands that the import did not make. */
function builtUpon(
  app: App,
  collection: CollectionName,
  change: string,
  rows: readonly AnyRow[],
  batch: Id,
): Set<Id> {
  const ids = JSON.stringify(rows.map((row) => (collection === 'customers' ? row.profile : row.id)));
  const ofCustomers = (name: string): string =>
    `SELECT customer FROM ${name} WHERE profile ${AMONG_IDS} AND id NOT IN (${OWN_LINES})`;
  const queries: Partial<Record<CollectionName, string[]>> = {
    swipes: [
      `SELECT swipes.id FROM swipes JOIN matches ON profileA = min(swiper, target) AND profileB = max(swiper, target)
       WHERE swipes.id ${AMONG_IDS} AND decision = 'like' AND stage != 'matched'`,
    ],
    customers: ['ledger', 'holds', ...(change === 'create' ? ['tasks', 'suggestions'] : [])].map(ofCustomers),
    profiles: COLLECTION_NAMES.filter((name) => name !== 'profiles' && change === 'create').flatMap((name) =>
      COLLECTIONS[name].people.map((field) => `SELECT "${field}" FROM ${name} WHERE "${field}" ${AMONG_IDS}`),
    ),
  };
  return new Set(
    (queries[collection] ?? []).flatMap((query) => selectColumn<Id>(app, query, { ids, batch })),
  );
}

/** The entries of `current` that are still as imported go back. Those that someone has changed stay. */
function takeBack(current: Values, imported: Values, before: Values): Values {
  const result = { ...current };
  for (const key of Object.keys({ ...imported, ...before })) {
    if (key === 'custom' && before.custom && current.custom && typeof current.custom === 'object')
      result.custom = takeBack(current.custom as Values, imported.custom as Values, before.custom as Values);
    else if (sameValue(current[key], imported[key])) result[key] = before[key];
  }
  return JSON.parse(JSON.stringify(result)) as Values;
}

/** A profile's fields are independent, so each goes back by itself. */
function earlierProfile(app: App, row: AnyRow, data: Values, before: Values, now: Now): Values {
  const profile = takeBack(row, data, before) as unknown as Profile;
  const isRefTaken =
    profile.ref !== row.ref &&
    selectNumber(app, `SELECT count(*) FROM profiles WHERE ref = {:ref} AND ref != ''`, {
      ref: profile.ref,
    }) > 0;
  if (isRefTaken) profile.ref = row.ref as string;
  return hasProblems(profileProblems(profile, now)) ? row : { ...profile, ...derivedFields(profile) };
}

export function undoSlice(app: App, batch: Id, { step, after }: UndoCursor, now: Now): UndoReply {
  const [collection, change] = STEPS[step] as (typeof STEPS)[number];
  const events =
    selectJson<Imported[]>(app, SLICE, { batch, type: eventType(collection, change), after }) ?? [];
  const found = selectRows(app, collection, `id ${AMONG_IDS}`, {
    ids: JSON.stringify(events.map(({ record }) => record)),
  }) as unknown as AnyRow[];
  const rows = new Map(found.map((row) => [row.id, row]));
  const needed = builtUpon(app, collection, change, found, batch);
  const [undone, kept, earlier]: [AnyRow[], AnyRow[], Values[]] = [[], [], []];

  for (const { record, data, before } of events) {
    const row = rows.get(record);
    if (!row || !data || (before && holds(row, before))) continue;
    if (before && collection === 'profiles') {
      const profile = earlierProfile(app, row, data, before, now);
      earlier.push(profile);
      (holds(profile, before) ? undone : kept).push(row);
    } else if (
      needed.has(record) ||
      !holds(row, data) ||
      (collection === 'matches' && (row.verdictA || row.verdictB))
    )
      kept.push(row);
    else {
      if (before) earlier.push({ ...before, id: record });
      undone.push(row);
    }
  }

  if (collection === 'customers')
    for (const name of ['ledger', 'holds'])
      execute(app, `DELETE FROM ${name} WHERE id IN (${OWN_LINES})`, {
        batch,
        ids: JSON.stringify(undone.map(({ profile }) => profile)),
      });
  if (change === 'update') updateAll(app, collection, earlier);
  else
    execute(app, `DELETE FROM ${collection} WHERE id ${AMONG_IDS}`, {
      ids: JSON.stringify(undone.map(({ id }) => id)),
    });

  const last = events[EVENTS_PER_REQUEST - 1];
  const nextStep = step + 1 < STEPS.length ? { step: step + 1, after: 0 } : undefined;
  return {
    total: selectNumber(app, TOTAL, { batch }),
    undone: undone.length,
    kept: kept.map((row) => peopleIn(collection, row)),
    next: last ? { step, after: last.seq } : nextStep,
  };
}

export const LAST_UNDO_STEP = STEPS.length - 1;
