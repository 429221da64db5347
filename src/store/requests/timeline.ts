import { HISTORY_API, type Timeline } from '@/protocol/feed';
import { api } from '@/store/api';

export type { Timeline };

export const { useTimelineQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    timeline: build.query<Timeline, Pick<Timeline, 'from' | 'to'>>({
      query: (query) => ({ path: HISTORY_API.timeline, query }),
      keepUnusedDataFor: 0,
    }),
  }),
});
