// The two steps that need rows and windows together. They run after the slices have had their turn.
import { type AnyRow, COLLECTION_NAMES } from '@/domain/collections';
import { eventsOf, type LogEvent, rowAfter } from '@/domain/event';
import type { Id } from '@/domain/ids';
import { fieldOf, type Query, sortsBefore } from '@/domain/query';
import { satisfies } from '@/domain/satisfies';
import { type Table, tableAdapter, type Tables } from './rows';
import { pageSizeOf, type Windows } from './windows';

export const ROW_LIMIT = 2500;
const CLOSED_WINDOW_LIMIT = 100;

interface Mirror {
  rows: Tables;
  windows: Windows;
}

/** The rows that the events create and do not delete again, oldest first. */
function rowsCreatedBy(events: readonly LogEvent[]): AnyRow[] {
  const rows = new Map<Id, AnyRow>();
  for (const event of events) {
    const row = rowAfter(rows.get(event.record ?? ''), event);
    if (row) rows.set(row.id, row);
    else rows.delete(event.record ?? '');
  }
  return [...rows.values()];
}

/** The window's rows with the new ones in their places, as far as that can be told without the server. */
export function withNewRows(query: Query, shown: readonly AnyRow[], created: readonly AnyRow[]): AnyRow[] {
  const { where = [], sort = [], page = 1 } = query;
  const rows = [...shown];
  for (const row of page === 1 ? created : []) {
    const placeable = sort.every((key) => fieldOf(key) in row) && where.every((rule) => satisfies(row, rule));
    if (!placeable || rows.some(({ id }) => id === row.id)) continue;
    const index = rows.findIndex((other) => sortsBefore(row, other, sort));
    rows.splice(index < 0 ? rows.length : index, 0, row);
    rows.length = Math.min(rows.length, pageSizeOf(query));
  }
  return rows;
}

/** Shows created rows and hides deleted ones at once. The next refetch confirms or corrects it. */
export function placeRows<State extends Mirror>(state: State, allEvents: readonly LogEvent[]): State {
  let { rows, windows } = state;
  for (const [key, window] of Object.entries(state.windows)) {
    const { collection } = window.query;
    const events = eventsOf(collection, allEvents);
    if (!window.ids || events.length === 0) continue;
    const table = rows[collection];
    const shown = window.ids.flatMap((id) => table.entities[id] ?? []);
    const placed = window.watchers > 0 ? withNewRows(window.query, shown, rowsCreatedBy(events)) : shown;
    const ids = placed.map((row) => row.id);
    if (ids.join() === window.ids.join()) continue;
    rows = { ...rows, [collection]: tableAdapter.addMany(table, placed) };
    windows = { ...windows, [key]: { ...window, ids } };
  }
  return windows === state.windows ? state : { ...state, rows, windows };
}

/** Drops the least recently opened closed windows past the limits, then the rows that no window shows. */
export function evictRows<State extends Mirror>(state: State): State {
  const entries = Object.entries(state.windows);
  // What a tablet takes along has limits of its own.
  const opened = entries.filter(([, { query }]) => !query.background);
  let held = opened.reduce((sum, [, { ids }]) => sum + (ids?.length ?? 0), 0);
  let closed = opened.filter(([, { watchers }]) => watchers === 0).length;
  const kept = entries.filter(([, { watchers, ids, query }]) => {
    if (watchers > 0 || query.background || (held <= ROW_LIMIT && closed <= CLOSED_WINDOW_LIMIT)) return true;
    held -= ids?.length ?? 0;
    closed -= 1;
    return false;
  });

  let { rows } = state;
  for (const collection of COLLECTION_NAMES) {
    const table: Table = rows[collection];
    if (table.ids.length === 0) continue;
    const shown = new Set(
      kept.flatMap(([, { query, ids }]) => (query.collection === collection && ids) || []),
    );
    const unseen = table.ids.filter((id) => !shown.has(id));
    if (unseen.length > 0) rows = { ...rows, [collection]: tableAdapter.removeMany(table, unseen) };
  }
  return {
    ...state,
    rows,
    windows: kept.length === entries.length ? state.windows : Object.fromEntries(kept),
  };
}
