import { createAction } from '@reduxjs/toolkit';
import type { Role } from '@/domain/account';
import { COLLECTION_NAMES } from '@/domain/collections';
import { COPY_LASTS_MS } from '@/protocol/constants';
import type { RootState } from './state';
import type { Windows } from './windows';

/** Raise it when the stored slices change shape. An older copy is then dropped and fetched again. */
const VERSION = 3;

const EVENTS_KEPT = 200;

/** The store as of one cursor, for reading without a connection. */
export interface OfflineCopy extends Pick<
  RootState,
  'log' | 'people' | 'rows' | 'windows' | 'blanks' | 'lastFigures'
> {
  version: number;
  /** What the server gives depends on it, so a copy serves no other role. */
  role: Role | undefined;
  heardAt: number;
  clockOffsetMs: number;
}

export const copyRestored = createAction<OfflineCopy>('gateway/copyRestored');

export function copyOf({
  log,
  people,
  rows,
  windows,
  blanks,
  lastFigures,
  connection,
  session,
}: RootState): OfflineCopy | undefined {
  const { heardAt, clockOffsetMs } = connection;
  if (!log.cursor || heardAt === null) return undefined;
  const loaded = Object.entries(windows).filter(([, { ids }]) => ids);
  const closed = loaded.map(
    ([key, window]) => [key, { ...window, watchers: 0, failure: undefined }] as const,
  );
  return {
    ...{ version: VERSION, heardAt, clockOffsetMs, people, rows, blanks, lastFigures },
    role: session.account?.role,
    log: { ...log, feed: log.feed.slice(0, EVENTS_KEPT) },
    windows: Object.fromEntries(closed),
  };
}

export function isUsableCopy(stored: unknown, nowMs: number): stored is OfflineCopy {
  const copy = stored as OfflineCopy | undefined;
  return (
    copy?.version === VERSION &&
    nowMs - copy.heardAt < COPY_LASTS_MS &&
    // A version that knew fewer collections passed over their events.
    COLLECTION_NAMES.every((name) => name in copy.rows)
  );
}

export function withCopy(state: RootState, copy: OfflineCopy): RootState {
  const { log, people, rows, blanks, lastFigures, heardAt, clockOffsetMs } = copy;
  const windows: Windows = { ...copy.windows };
  for (const [key, open] of Object.entries(state.windows))
    windows[key] = { ...open, ...windows[key], watchers: open.watchers };
  return {
    ...state,
    log,
    people,
    rows,
    blanks,
    lastFigures,
    windows,
    connection: { ...state.connection, heardAt, clockOffsetMs },
  };
}
