import { createSlice } from '@reduxjs/toolkit';
import { snapshotTaken } from './actions';

/** Counts snapshots. What was read from the log before one may have been erased since, and is read again. */
export const freshStartsSlice = createSlice({
  name: 'freshStarts',
  initialState: 0,
  reducers: {},
  extraReducers: (on) => on.addCase(snapshotTaken, (count) => count + 1),
});
