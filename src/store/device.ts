import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

export type DraftStorage = 'stored' | 'storing' | 'failed';

/** `unavailable`: the browser allows no service worker here, which on plain HTTP it never does. */
export type ShellState = 'unavailable' | 'installing' | 'interrupted' | 'offline-ready' | 'need-refresh';

/** The installed app and its storage, whoever is signed in. */
export interface DeviceState {
  shell: ShellState;
  /** The browser has offered to install the app. */
  installable: boolean;
  /** The screen should stay on, and the browser allows that only after a tap. */
  needsTap: boolean;
  drafts: DraftStorage;
  /** Work under way that a reload would break off, such as an import. An update waits for it. */
  busy: number;
  /** When this version was built, once the server has said so. */
  builtAt: number | null;
}

const initialState: DeviceState = {
  shell: 'unavailable',
  installable: false,
  needsTap: false,
  drafts: 'stored',
  busy: 0,
  builtAt: null,
};

export const deviceSlice = createSlice({
  name: 'device',
  initialState,
  reducers: {
    deviceChanged: (device, { payload }: PayloadAction<Partial<DeviceState>>) => ({ ...device, ...payload }),
    draftsStored: (device, { payload }: PayloadAction<DraftStorage>) => {
      // The warning stays up while the next keystroke is being tried.
      if (payload !== 'storing' || device.drafts !== 'failed') device.drafts = payload;
    },
    busyChanged: (device, { payload }: PayloadAction<1 | -1>) => {
      device.busy += payload;
    },
  },
});

export const { deviceChanged, draftsStored, busyChanged } = deviceSlice.actions;
