import type PocketBase from 'pocketbase';
import { newId } from '@/domain/ids';
import { REALTIME } from '@/protocol/constants';
import { DISPLAYS_API, type DisplaySignIn, type PairingOffer, REVOKED_STATUS } from '@/protocol/displays';
import { call, type Endpoint } from '@/protocol/endpoint';
import { orFailure, toFailure } from './client';
import type { SpareKey } from './session';

const SECRET_KEY = 'display-secret';

export interface Pairing extends SpareKey {
  /** The code to show. Once an owner has approved it, this signs the screen in and gives null. */
  ask(): Promise<PairingOffer | null>;
}

type Reply = Partial<DisplaySignIn & PairingOffer>;

/** How a screen with no keyboard gets its first token, and each later one that it could not renew in time. */
export function createPairing(client: PocketBase): Pairing {
  const { authStore } = client;
  const present = (endpoint: Endpoint<{ secret: string }, Reply>, secret: string): Promise<Reply> =>
    call(client, endpoint, { secret }, AbortSignal.timeout(REALTIME.connectTimeoutMs));

  return {
    async ask() {
      const secret = localStorage.getItem(SECRET_KEY) ?? newId() + newId() + newId();
      localStorage.setItem(SECRET_KEY, secret);
      const { token, record, code, remainingMs = 0 } = await orFailure(present(DISPLAYS_API.pairing, secret));
      // Someone may have signed in on this device meanwhile.
      if (token && !authStore.record) authStore.save(token, record);
      return code ? { code, remainingMs } : null;
    },

    fits: () => authStore.record?.collectionName === 'displays' && localStorage.getItem(SECRET_KEY) !== null,

    async signInAgain() {
      try {
        const { token, record } = await present(DISPLAYS_API.token, localStorage.getItem(SECRET_KEY) ?? '');
        return token && record ? { token, record } : 'later';
      } catch (error) {
        if (toFailure(error).status !== REVOKED_STATUS) return 'later';
        localStorage.removeItem(SECRET_KEY);
        return 'refused';
      }
    },
  };
}
