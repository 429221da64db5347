import type { Payloads } from '@/protocol/payloads';
import { api } from '@/store/api';

export const { useManualQuery, useLandingQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    manual: build.query<Payloads['documentation'], void>({
      query: () => (gateway) => gateway.payload('documentation'),
    }),
    landing: build.query<Payloads['landing'], void>({ query: () => (gateway) => gateway.payload('landing') }),
  }),
});
