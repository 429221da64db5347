import { combineReducers, isAnyOf, type UnknownAction } from '@reduxjs/toolkit';
import { createMigrate, type MigrationManifest, persistReducer, type Storage } from 'redux-persist';
import autoMergeLevel2 from 'redux-persist/lib/stateReconciler/autoMergeLevel2';
import { type Account, viewerOf } from '@/domain/account';
import { APP_STATE_KEY } from '@/protocol/constants';
import {
  accountChanged,
  eventsPulled,
  frameArrived,
  mirrorDropped,
  snapshotTaken,
  windowLoaded,
} from './actions';
import { api } from './api';
import { APP_STATE_MIGRATIONS, type AppState, appStateSlice } from './appState';
import { blanksSlice } from './blanks';
import { connectionSlice } from './connection';
import { deviceSlice } from './device';
import { draftsSlice } from './drafts';
import { freshStartsSlice } from './freshStarts';
import { lastFiguresSlice } from './lastFigures';
import { logSlice } from './log';
import { copyRestored, withCopy } from './offlineCopy';
import { outboxSlice } from './outbox';
import { peopleSlice } from './people';
import { evictRows, placeRows } from './placement';
import { replaySlice } from './replay';
import { rowsReducer } from './rows';
import { sessionSlice } from './session';
import type { RootState } from './state';
import { windowClosed, windowsSlice } from './windows';

export type RootReducer = (state: RootState | undefined, action: UnknownAction) => RootState;

/** What outlives a sign-in. Everything else was that account's to see, and goes with it. */
const deviceState = ({ appState, device, api: requests }: RootState): Partial<RootState> => ({
  appState,
  device,
  api: { ...api.reducer(undefined, api.util.resetApiState()), config: requests.config },
});

/** Leaves what was typed here, and which windows are open. */
function withoutMirror({
  log,
  people,
  rows,
  blanks,
  lastFigures,
  connection,
  replay,
  ...kept
}: RootState): Partial<RootState> {
  const emptied = Object.entries(kept.windows).map(
    ([key, { query, watchers, revision }]) => [key, { query, watchers, revision, ids: null }] as const,
  );
  return { ...kept, windows: Object.fromEntries(emptied) };
}

const isAnotherViewer = ({ session }: RootState, account: Account | null): boolean =>
  viewerOf(account) !== viewerOf(session.account);

export function createRootReducer(storage: Storage): RootReducer {
  const persistence = {
    key: APP_STATE_KEY,
    keyPrefix: '',
    storage,
    stateReconciler: autoMergeLevel2,
    version: 1,
    migrate: createMigrate(APP_STATE_MIGRATIONS as unknown as MigrationManifest),
  };
  const slices = combineReducers({
    appState: persistReducer<AppState>(persistence, appStateSlice.reducer),
    device: deviceSlice.reducer,
    session: sessionSlice.reducer,
    connection: connectionSlice.reducer,
    log: logSlice.reducer,
    freshStarts: freshStartsSlice.reducer,
    replay: replaySlice.reducer,
    people: peopleSlice.reducer,
    rows: rowsReducer,
    windows: windowsSlice.reducer,
    lastFigures: lastFiguresSlice.reducer,
    blanks: blanksSlice.reducer,
    outbox: outboxSlice.reducer,
    drafts: draftsSlice.reducer,
    api: api.reducer,
  }) as (state: Partial<RootState> | undefined, action: UnknownAction) => RootState;

  const reduce: RootReducer = (state, action) => {
    if (state && frameArrived.match(action)) return action.payload.reduce(reduce, state);
    if (state && accountChanged.match(action) && isAnotherViewer(state, action.payload.account)) {
      return slices(deviceState(state), action);
    }
    if (state && mirrorDropped.match(action)) return slices(withoutMirror(state), action);
    if (state && copyRestored.match(action)) return withCopy(state, action.payload);
    const next = slices(state, action);
    if (eventsPulled.match(action)) {
      const placed = placeRows(next, action.payload.events);
      return placed === next ? next : evictRows(placed);
    }
    if (windowLoaded.match(action)) return evictRows(placeRows(next, action.payload.since));
    return isAnyOf(snapshotTaken, windowClosed)(action) ? evictRows(next) : next;
  };
  return reduce;
}
