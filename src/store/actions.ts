// What the gateway tells the store. Each is one action that every slice hears.
import { createAction, type UnknownAction } from '@reduxjs/toolkit';
import type { Account } from '@/domain/account';
import type { AnyRow, CollectionName } from '@/domain/collections';
import type { LogEvent } from '@/domain/event';
import type { Failure } from '@/domain/failure';
import type { Person } from '@/domain/person';
import type { EventsPage, Snapshot } from '@/protocol/log';

/** All that arrived since the last frame, applied in order and painted once. */
export const frameArrived = createAction<UnknownAction[]>('gateway/frameArrived');

/** `expired` tells a session that the server ended from one that the user did. */
export const accountChanged = createAction<{ account: Account | null; expired?: boolean }>(
  'gateway/accountChanged',
);

export const connected = createAction('gateway/connected');

export const connectionLost = createAction<{ reason: string }>('gateway/connectionLost');

/** What the store holds of the server can no longer be trusted. */
export const mirrorDropped = createAction('gateway/mirrorDropped');

/** `receivedAt` is this device's clock. */
export const snapshotTaken = createAction<Snapshot & { receivedAt: number }>('gateway/snapshotTaken');

export const eventsPulled = createAction<EventsPage & { receivedAt: number }>('gateway/eventsPulled');

export interface WindowReply {
  key: string;
  collection: CollectionName;
  rows: AnyRow[];
  total?: number;
  /** The events applied while the request was under way. They go on top, so a late reply undoes none. */
  since: LogEvent[];
}

export const windowLoaded = createAction<WindowReply>('gateway/windowLoaded');

export const windowFailed = createAction<{ key: string; failure: Failure }>('gateway/windowFailed');

export const peopleLoaded = createAction<Person[]>('gateway/peopleLoaded');
