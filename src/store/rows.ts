import {
  combineReducers,
  createEntityAdapter,
  createSlice,
  type EntityState,
  original,
  type Reducer,
} from '@reduxjs/toolkit';
import { type AnyRow, COLLECTION_NAMES, type CollectionName } from '@/domain/collections';
import { eventsOf, type LogEvent, rowAfter } from '@/domain/event';
import type { Id } from '@/domain/ids';
import { sameValue } from '@/domain/values';
import { eventsPulled, windowLoaded } from './actions';

export type Table = EntityState<AnyRow, Id>;

/** A slice per collection, holding only the rows that some window shows. */
export type Tables = Record<CollectionName, Table>;

export const tableAdapter = createEntityAdapter<AnyRow>();

function patchHeldRows(table: Table, events: readonly LogEvent[]): void {
  for (const event of events) {
    const held = table.entities[event.record ?? ''];
    if (!held) continue;
    const row = rowAfter(held, event);
    if (row) tableAdapter.setOne(table, row);
    else tableAdapter.removeOne(table, held.id);
  }
}

function tableReducer(collection: CollectionName): Reducer<Table> {
  return createSlice({
    name: collection,
    initialState: tableAdapter.getInitialState(),
    reducers: {},
    extraReducers: (on) =>
      on
        .addCase(eventsPulled, (table, { payload }) =>
          patchHeldRows(table, eventsOf(collection, payload.events)),
        )
        .addCase(windowLoaded, (table, { payload }) => {
          if (payload.collection !== collection) return;
          // An unchanged row keeps its identity, so a refetch repaints nothing.
          const { entities } = original(table) as Table;
          const changed = payload.rows.filter((row) => !sameValue(entities[row.id], row));
          tableAdapter.setMany(table, changed);
          patchHeldRows(table, eventsOf(collection, payload.since));
        }),
  }).reducer;
}

export const rowsReducer: Reducer<Tables> = combineReducers(
  Object.fromEntries(COLLECTION_NAMES.map((name) => [name, tableReducer(name)])) as Record<
    CollectionName,
    Reducer<Table>
  >,
);
