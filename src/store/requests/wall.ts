import type { CockpitFigures } from '@/domain/cockpit/figures';
import { type Approval, type PairingOffer, type Presences, WALL_API } from '@/protocol/displays';
import { api, post } from '@/store/api';

export const { usePairingQuery, useApproveMutation, usePresenceQuery, useBoardQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    pairing: build.query<PairingOffer | null, void>({
      query: () => (gateway) => gateway.askToPair(),
      keepUnusedDataFor: 0,
    }),
    approve: build.mutation<unknown, Approval>({ query: post(WALL_API.approve) }),
    presence: build.query<Presences, void>({ query: () => ({ path: WALL_API.presence }) }),
    board: build.query<CockpitFigures, void>({
      // No request starts while another is under way, so one that hangs has to end.
      query: () => (gateway) => gateway.send({ path: WALL_API.board, signal: AbortSignal.timeout(20_000) }),
    }),
  }),
});

export type { Presences };
