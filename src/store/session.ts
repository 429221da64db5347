import { createSlice } from '@reduxjs/toolkit';
import type { Account } from '@/domain/account';
import { accountChanged } from './actions';

export interface Session {
  account: Account | null;
  /** The server ended the last session, so the login page explains why it is shown. */
  expired: boolean;
}

const initialState: Session = { account: null, expired: false };

export const sessionSlice = createSlice({
  name: 'session',
  initialState,
  reducers: {},
  extraReducers: (on) =>
    on.addCase(accountChanged, (_, { payload: { account, expired = false } }) => ({ account, expired })),
});
