import { createSlice, isAnyOf } from '@reduxjs/toolkit';
import { type Failure, isOutage } from '@/domain/failure';
import { OFFLINE_MESSAGES } from '@/protocol/messages';
import { connected, connectionLost, eventsPulled, snapshotTaken } from './actions';

export type ConnectionState = 'connecting' | 'connected' | 'reconnecting';

export interface Connection {
  state: ConnectionState;
  /** Why the last attempt failed; empty while connected. */
  reason: string;
  /** When the server last confirmed what the store holds, by this device's clock. */
  heardAt: number | null;
  /** Add this to the device's clock to get the server's. A TV's own clock is often wrong. */
  clockOffsetMs: number;
}

const initialState: Connection = { state: 'connecting', reason: '', heardAt: null, clockOffsetMs: 0 };

/** Less than this is the reply's time in transit, not a wrong clock. */
const CLOCK_TOLERANCE_MS = 2000;

export const connectionSlice = createSlice({
  name: 'connection',
  initialState,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(connected, (connection) => {
        connection.state = 'connected';
        connection.reason = '';
      })
      .addCase(connectionLost, (connection, { payload }) => {
        connection.state = 'reconnecting';
        connection.reason = payload.reason;
      })
      .addMatcher(isAnyOf(snapshotTaken, eventsPulled), (connection, { payload: { now, receivedAt } }) => {
        connection.heardAt = receivedAt;
        const offsetMs = now - receivedAt;
        if (Math.abs(offsetMs - connection.clockOffsetMs) > CLOCK_TOLERANCE_MS)
          connection.clockOffsetMs = offsetMs;
      }),
});

/** While the connection is known to be down, a request that got no answer has a plainer reason. */
export const explained = (failure: Failure, { state }: Connection): Failure =>
  isOutage(failure) && state === 'reconnecting'
    ? { ...failure, message: OFFLINE_MESSAGES.needsServer }
    : failure;
