import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Board } from '@/domain/cockpit/board';

/** The cockpit's board as last fetched, so that the offline copy holds them too. */
export const lastFiguresSlice = createSlice({
  name: 'lastFigures',
  initialState: null as Board | null,
  reducers: { figuresFetched: (_, { payload }: PayloadAction<Board>) => payload },
});

export const { figuresFetched } = lastFiguresSlice.actions;
