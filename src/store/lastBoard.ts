import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Board } from '@/domain/cockpit/board';

/** The cockpit's alerts and desk figures as last fetched, so that the offline copy holds them too. */
export const lastBoardSlice = createSlice({
  name: 'lastBoard',
  initialState: null as Board | null,
  reducers: { boardFetched: (_, { payload }: PayloadAction<Board>) => payload },
});

export const { boardFetched } = lastBoardSlice.actions;
