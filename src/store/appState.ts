import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { HandOver } from '@/domain/handOver';
import { accountChanged } from './actions';

/** This device's preferences, persisted under the key `app-state`. Nothing personal belongs here. */
export interface AppState {
  theme: string;
  darkTheme: boolean;
  /** In dayjs notation. */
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
  dateFormat: 'MM/DD/YYYY',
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
