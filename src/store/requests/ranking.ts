import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Assessment } from '@/domain/suggestions/assessment';
import {
  type ConsentRecorded,
  type ConsentRequest,
  type PoolCheck,
  type QueuesFilled,
  type Ranking,
  RANKING_API,
} from '@/domain/suggestions/requests';
import { api, post } from '@/store/api';

/** Confirmed rows that an answer depends on. They are not sent: when they change, the question is asked again. */
interface AsOf {
  asOf: unknown;
}

export const {
  useRankingQuery,
  usePairQuery,
  usePoolCheckQuery,
  useUndecidedQuery,
  useFillQueuesMutation,
  useRecordConsentMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    ranking: build.query<Ranking, AsOf & { profile: Id }>({
      query: ({ profile }) => ({ path: RANKING_API.candidates, query: { profile } }),
      keepUnusedDataFor: 0,
    }),
    pair: build.query<Assessment, AsOf & { a: Id; b: Id }>({
      query: ({ a, b }) => ({ path: RANKING_API.pair, query: { a, b } }),
      keepUnusedDataFor: 0,
    }),
    poolCheck: build.query<PoolCheck, Partial<Profile>>({
      query: post(RANKING_API.poolCheck),
      keepUnusedDataFor: 0,
    }),
    undecided: build.query<{ profiles: number }, { tag: string }>({
      query: post(RANKING_API.undecided),
      keepUnusedDataFor: 0,
    }),
    fillQueues: build.mutation<QueuesFilled, { after: Id }>({ query: post(RANKING_API.fillQueues) }),
    recordConsent: build.mutation<ConsentRecorded, ConsentRequest>({ query: post(RANKING_API.consent) }),
  }),
});
