import { createSlice } from '@reduxjs/toolkit';
import type { Snapshot } from '@/protocol/log';
import { snapshotTaken } from './actions';

export type Blanks = NonNullable<Snapshot['blanks']>;

/** An empty row of each collection, so that one made offline has every field that a screen expects. */
export const blanksSlice = createSlice({
  name: 'blanks',
  initialState: {} as Blanks,
  reducers: {},
  extraReducers: (on) => on.addCase(snapshotTaken, (_, { payload }) => payload.blanks ?? {}),
});
