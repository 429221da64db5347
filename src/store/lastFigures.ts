import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { CockpitFigures } from '@/domain/cockpit/figures';

/** The cockpit's alerts and desk figures as last fetched, so that the offline copy holds them too. */
export const lastFiguresSlice = createSlice({
  name: 'lastFigures',
  initialState: null as CockpitFigures | null,
  reducers: { figuresFetched: (_, { payload }: PayloadAction<CockpitFigures>) => payload },
});

export const { figuresFetched } = lastFiguresSlice.actions;
