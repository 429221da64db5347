import type { PairingOffer } from '@/protocol/displays';
import { api } from '@/store/api';

export const { usePairingQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    pairing: build.query<PairingOffer | null, void>({
      query: () => (gateway) => gateway.askToPair(),
      keepUnusedDataFor: 0,
    }),
  }),
});
