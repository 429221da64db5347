import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** What has been typed into each form and not yet submitted, by a key that names the form and its record. */
export type Drafts = Record<string, unknown>;

export const draftsSlice = createSlice({
  name: 'drafts',
  initialState: {} as Drafts,
  reducers: {
    draftsRestored: (typed, { payload: stored }: PayloadAction<Drafts>) => ({ ...stored, ...typed }),
    draftChanged: (drafts, { payload: { key, value } }: PayloadAction<{ key: string; value: unknown }>) => {
      const { [key]: replaced, ...others } = drafts;
      return value === undefined ? others : { ...others, [key]: value };
    },
  },
});

export const { draftsRestored, draftChanged } = draftsSlice.actions;
