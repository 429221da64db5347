import type PocketBase from 'pocketbase';
import { type AuthRecord, getTokenPayload, type RecordAuthResponse, type SendOptions } from 'pocketbase';
import { defer, distinctUntilChanged, EMPTY, map, Observable, repeat, switchMap, timer } from 'rxjs';
import { type Account, roleOf } from '@/domain/account';
import { HOUR_MS } from '@/domain/time';
import { sameValue } from '@/domain/values';
import { authCookie } from './authCookie';
import { toFailure } from './client';

export interface SessionState {
  account: Account | null;
  /** The server ended the last session, not the user. */
  expired: boolean;
}

export interface Session {
  /** Emits the current state at once, and follows other tabs. */
  states: Observable<SessionState>;
  /** Subscribe to have the token renewed before it expires. */
  renewal: Observable<unknown>;
  /** Asks the server for a new token and the account as it is now. */
  refresh(): Promise<void>;
  /** Runs a change that ends the token and then gets another. Refusals in between end no session. */
  replacingToken(change: () => Promise<void>): Promise<void>;
  signOut(): void;
}

/** A way back in without a person, for a sign-in whose token has died. */
export interface SpareKey {
  /** Whether it is for the account that is signed in. */
  fits(): boolean;
  /** `later` when the server did not answer. */
  signInAgain(): Promise<RecordAuthResponse | 'refused' | 'later'>;
}

/** Also how often an account without a role asks whether it has been given one. */
const SHORTEST_WAIT_MS = 2000;

function accountOf(record: AuthRecord): Account | null {
  if (!record) return null;
  const {
    name = '',
    username = '',
    email = '',
    role = '',
    avatar,
  } = record as Record<string, string | undefined>;
  return {
    id: record.id,
    role: roleOf(record.collectionName, role),
    name: name || username || email,
    email,
    avatar,
  };
}

export function createSession(client: PocketBase, spareKey?: SpareKey): Session {
  const { authStore } = client;
  let expired = false;
  let replacing = false;

  function end(byServer: boolean): void {
    expired = byServer;
    authStore.clear();
  }

  /** With a spare key the account stays, and its screen with it, until the server has refused that too. */
  async function replaceDeadToken(): Promise<void> {
    if (replacing) return;
    const { token } = authStore;
    const outcome = spareKey?.fits() ? await spareKey.signInAgain() : 'refused';
    if (authStore.token !== token || outcome === 'later') return;
    if (outcome === 'refused') end(true);
    else authStore.save(outcome.token, outcome.record);
  }

  if (authStore.token && !authStore.isValid) void replaceDeadToken();

  authStore.onChange((token, record) => {
    document.cookie = authCookie(token, record, location.protocol === 'https:');
  }, true);

  client.afterSend = (response: Response, data: unknown, options?: SendOptions): unknown => {
    // A refusal of an older token says nothing about the one that has replaced it.
    if (response.status === 401 && authStore.token && options?.headers?.Authorization === authStore.token)
      void replaceDeadToken();
    return data;
  };

  async function refresh(): Promise<void> {
    const { token, record } = authStore;
    if (!record) return;
    const path = `/api/collections/${record.collectionName}/auth-refresh`;
    try {
      // Not the SDK's authRefresh, whose late reply would sign someone back in who has just signed out.
      const reply = await client.send<Partial<RecordAuthResponse>>(path, { method: 'POST' });
      if (reply.token && authStore.token === token) authStore.save(reply.token, reply.record);
    } catch (error) {
      // Anything but a refusal is left to the next renewal.
      if (toFailure(error).status === 403 && authStore.token === token) end(true);
    }
  }

  function replacingToken(change: () => Promise<void>): Promise<void> {
    replacing = true;
    return change().finally(() => (replacing = false));
  }

  function untilRenewalMs(): number {
    if (accountOf(authStore.record)?.role === 'waiting') return SHORTEST_WAIT_MS;
    const remainingMs = Number(getTokenPayload(authStore.token).exp) * 1000 - Date.now();
    return Math.min(Math.max(remainingMs / 2, SHORTEST_WAIT_MS), HOUR_MS);
  }

  const states = new Observable<AuthRecord>((subscriber) =>
    authStore.onChange((_, record) => subscriber.next(record), true),
  ).pipe(
    map((record) => ({ account: accountOf(record), expired: !record && expired })),
    distinctUntilChanged<SessionState>(sameValue),
  );

  const renewal = states.pipe(
    // Not waiting for the reply, so that one request that hangs cannot stop all later renewals.
    switchMap(({ account }) =>
      account
        ? defer(async () => void refresh()).pipe(repeat({ delay: () => timer(untilRenewalMs()) }))
        : EMPTY,
    ),
  );

  return { states, renewal, refresh, replacingToken, signOut: () => end(false) };
}
