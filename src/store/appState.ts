import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** This device's preferences, persisted under the key `app-state`. Nothing personal belongs here. */
export interface AppState {
  theme: string;
  darkTheme: boolean;
  /** In dayjs notation. */
  dateFormat: string;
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
});

export const { appStateChanged } = appStateSlice.actions;
