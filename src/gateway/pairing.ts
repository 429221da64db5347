import type PocketBase from 'pocketbase';
import type { RecordAuthResponse } from 'pocketbase';
import { newId } from '@/domain/ids';
import { REALTIME } from '@/protocol/constants';
import { type PairingOffer, REVOKED_STATUS, WALL_API } from '@/protocol/displays';
import { orFailure, toFailure } from './client';
import type { SpareKey } from './session';

const SECRET_KEY = 'display-secret';

export interface Pairing extends SpareKey {
  /** The code to show. Once an owner has approved it, this signs the screen in and gives null. */
  ask(): Promise<PairingOffer | null>;
}

type Reply = Partial<RecordAuthResponse & PairingOffer>;

/** How a screen with no keyboard gets its first token, and each later one that it could not renew in time. */
export function createPairing(client: PocketBase): Pairing {
  const { authStore } = client;
  const present = (path: string, secret: string | null): Promise<Reply> =>
    client.send<Reply>(path, {
      method: 'POST',
      body: { secret },
      signal: AbortSignal.timeout(REALTIME.connectTimeoutMs),
    });

  return {
    async ask() {
      const secret = localStorage.getItem(SECRET_KEY) ?? newId() + newId() + newId();
      localStorage.setItem(SECRET_KEY, secret);
      const { token, record, code, remainingMs = 0 } = await orFailure(present(WALL_API.pairing, secret));
      // Someone may have signed in on this device meanwhile.
      if (token && !authStore.record) authStore.save(token, record);
      return code ? { code, remainingMs } : null;
    },

    fits: () => authStore.record?.collectionName === 'displays' && localStorage.getItem(SECRET_KEY) !== null,

    async signInAgain() {
      try {
        const { token, record } = await present(WALL_API.token, localStorage.getItem(SECRET_KEY));
        return token && record ? { token, record } : 'later';
      } catch (error) {
        if (toFailure(error).status !== REVOKED_STATUS) return 'later';
        localStorage.removeItem(SECRET_KEY);
        return 'refused';
      }
    },
  };
}
