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
import { withEveryNo } from '@/domain/standingNo';
import { toInstant } from '@/domain/time';
import { profileProblems } from '@/domain/validation/profileRules';
import { hasProblems, type Now } from '@/domain/validation/rules';
import { sameValue, type Values } from '@/domain/values';
import { AMONG_IDS, updateAll } from '@/server/bulk';
import type { App } from '@/server/pocketbase';
import { deletePhotos } from '@/server/privacy/storage';
import { derivedFields } from '@/server/profiles/profileRules';
import { selectRows } from '@/server/rows';
import { execute, selectJson, selectNumber } from '@/server/sql';
import { aboutRows, BATCH_EVENTS, builtUpon, deleteParts } from './dependents';
import { undoBatchOf } from './undoBatch';

interface Step {
  collection: CollectionName;
  change: 'create' | 'update';
  type: string;
}

const stepOf = (collection: Step['collection'], change: Step['change']): Step => ({
  collection,
  change,
  type: eventType(collection, change),
});

/** A collection is declared after those that it refers to, so in reverse, child rows go before their parents. */
const STEPS = COLLECTION_NAMES.filter((name) => !COLLECTIONS[name].undoneWith)
  .reverse()
  .flatMap((collection) => [
    ...COLLECTION_NAMES.filter((name) => COLLECTIONS[name].undoneWith === collection).map((part) =>
      stepOf(part, 'update'),
    ),
    stepOf(collection, 'update'),
    stepOf(collection, 'create'),
  ]);

const EVENTS_PER_REQUEST = 200;

const SLICE = `
  SELECT json_group_array(json_object('seq', seq, 'record', record, 'data', json(data), 'before', json("before"))) FROM (
    SELECT * FROM events INDEXED BY idx_events_type
    WHERE type = {:type} AND batch = {:batch}
      AND seq >= max({:after} + 1, (SELECT min(first) FROM _event_groups WHERE batch = {:batch} AND batch != '' AND type = {:type}))
      AND seq <= (SELECT max(last) FROM _event_groups WHERE batch = {:batch} AND batch != '' AND type = {:type})
    ORDER BY seq LIMIT ${EVENTS_PER_REQUEST})`;

const SIZES = `SELECT json_group_object(type, size) FROM (
  SELECT type, sum(size) AS size FROM _event_groups WHERE batch = {:batch} AND batch != '' GROUP BY type)`;

interface Imported {
  seq: number;
  record: Id;
  /** Null once the person is erased. */
  data: Values | null;
  before: Values | null;
}

const holds = (row: Values, values: Values): boolean =>
  Object.keys(values).every((field) => sameValue(row[field], values[field]));

const TAKEN_BACK = `
  SELECT json_group_array(json_object('record', record, 'data', json(data))) FROM ${BATCH_EVENTS} AND record ${AMONG_IDS}`;

/** Without what an earlier undo took back. If that is there again, someone has put it there since. */
function stillToUndo(events: readonly Imported[], takenBack: readonly Omit<Imported, 'seq'>[]): Imported[] {
  return events.flatMap((event) => {
    const own = takenBack.filter(({ record }) => record === event.record);
    if (own.some(({ data }) => !data)) return [];
    if (!event.before || !event.data) return event;
    const { before } = event;
    const isPending = ([field]: [string, unknown]): boolean =>
      !own.some(({ data }) => data && field in data && sameValue(data[field], before[field]));
    const pending = (values: Values): Values => Object.fromEntries(Object.entries(values).filter(isPending));
    return { ...event, data: pending(event.data), before: pending(before) };
  });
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
  // Availability goes back only with the match that it follows from.
  const takenBack = { ...takeBack(row, data, before), availability: row.availability } as Profile;
  const profile = withEveryNo(takenBack, row as unknown as Profile, toInstant(now.epochMs));
  const isRefTaken =
    profile.ref !== row.ref &&
    selectNumber(app, `SELECT count(*) FROM profiles WHERE ref = {:ref} AND ref != ''`, {
      ref: profile.ref,
    }) > 0;
  if (isRefTaken) profile.ref = row.ref as string;
  return hasProblems(profileProblems(profile, now)) ? row : { ...profile, ...derivedFields(profile) };
}

/** Removes those that the event added, whatever else was added or removed since. False if they are gone already. */
function removePhotos(app: App, row: AnyRow, data: Values, before: Values): boolean {
  const [held = [], after = [], earlier = []] = [row, data, before].map(({ photos }) => photos as string[]);
  const added = held.filter((name) => after.includes(name) && !earlier.includes(name));
  if (added.length === 0) return false;
  row.photos = held.filter((name) => !added.includes(name));
  updateAll(app, 'profiles', [{ id: row.id, photos: row.photos }]);
  deletePhotos(app, row.id, added);
  return true;
}

export function undoSlice(app: App, batch: Id, cursor: UndoCursor, now: Now): UndoReply {
  const sizes = selectJson<Record<string, number>>(app, SIZES, { batch }) ?? {};
  const total = STEPS.reduce((sum, { type }) => sum + (sizes[type] ?? 0), 0);
  const step = STEPS.findIndex(({ type }, index) => index >= cursor.step && sizes[type]);
  if (!STEPS[step]) return { total, undone: 0, kept: [] };
  const { collection, change, type } = STEPS[step];
  const events = selectJson<Imported[]>(app, SLICE, { batch, type, after: cursor.after }) ?? [];
  const found = selectRows(app, collection, `id ${AMONG_IDS}`, {
    ids: JSON.stringify(events.map(({ record }) => record)),
  }) as unknown as AnyRow[];
  const rows = new Map(found.map((row) => [row.id, row]));
  const takenBack =
    cursor.isRepeat &&
    selectJson<Imported[]>(app, TAKEN_BACK, aboutRows(collection, found, undoBatchOf(batch)));
  const needed = builtUpon(app, collection, change, found, batch);
  const [undone, kept, earlier]: [AnyRow[], AnyRow[], Values[]] = [[], [], []];

  for (const { record, data, before } of takenBack ? stillToUndo(events, takenBack) : events) {
    const row = rows.get(record);
    if (!row || !data || (before && holds(row, before))) continue;
    if (before && collection === 'profiles' && data.photos) {
      if (removePhotos(app, row, data, before)) undone.push(row);
    } else if (before && collection === 'profiles') {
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

  deleteParts(app, collection, undone, batch);
  if (change === 'update') updateAll(app, collection, earlier);
  else
    execute(app, `DELETE FROM ${collection} WHERE id ${AMONG_IDS}`, {
      ids: JSON.stringify(undone.map(({ id }) => id)),
    });

  const last = events[EVENTS_PER_REQUEST - 1];
  return {
    total,
    undone: undone.length,
    kept: kept.map((row) => peopleIn(collection, row)),
    next: {
      ...(last ? { step, after: last.seq } : { step: step + 1, after: 0 }),
      isRepeat: cursor.isRepeat,
      hasKept: cursor.hasKept || kept.length > 0,
    },
  };
}
