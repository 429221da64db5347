import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { HandOver } from '@/domain/handOver';
import { accountChanged } from './actions';

/** This device's preferences, persisted under the key `app-state`. Nothing personal belongs here. */
export interface AppState {
  theme: string;
  darkTheme: boolean;
  /** In dayjs notation. Empty to follow the agency's. */
  dateFormat: string;
  /** A display was the last to be signed in here, so there is nobody to type a password. */
  isWall?: boolean;
  handOver?: HandOver;
  /** The keys of the columns chosen for each library list. */
  columns: Record<string, string[]>;
}

const initialState: AppState = {
  theme: 'arya-orange',
  darkTheme: true,
  dateFormat: '',
  columns: {},
};

export const appStateSlice = createSlice({
  name: 'appState',
  initialState,
  reducers: {
    appStateChanged: (state, { payload }: PayloadAction<Partial<AppState>>) => ({ ...state, ...payload }),
  },
  extraReducers: (on) =>
    on.addCase(accountChanged, (state, { payload: { account } }) => {
      if (!account) delete state.handOver;
      if (account?.role === 'display') state.isWall = true;
      else if (account) delete state.isWall;
    }),
});

export const { appStateChanged } = appStateSlice.actions;

/** By the version that each leads to. What has no version is from 0.1.0, which stored the default format as if chosen. */
export const APP_STATE_MIGRATIONS = {
  1: (stored: AppState): AppState =>
    stored.dateFormat === 'MM/DD/YYYY' ? { ...stored, dateFormat: '' } : stored,
};
