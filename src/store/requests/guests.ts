import { useCallback } from 'react';
import type { JoinForm, JoinRequest } from '@/domain/applications';
import type { Id } from '@/domain/ids';
import type { IssuedLink, LinkAnswer, LinkFeedback, LinkPhoto, LinkView } from '@/domain/links';
import { JOIN_API, LINK_API } from '@/protocol/links';
import { api, post } from '@/store/api';
import { useBlobUrl } from '@/store/useFileUrl';

export { DEAD_LINK_STATUS } from '@/protocol/links';

interface Secret {
  secret: string;
}

export const {
  useIssueLinkMutation,
  useMailLinkMutation,
  useLinkViewQuery,
  useAnswerCardMutation,
  useGiveFeedbackMutation,
  useJoinFormQuery,
  useJoinMutation,
} = api.enhanceEndpoints({ addTagTypes: ['link'] }).injectEndpoints({
  endpoints: (build) => ({
    issueLink: build.mutation<IssuedLink, { profile: Id; days: number }>({ query: post(LINK_API.issue) }),
    mailLink: build.mutation<{ to: string }, Secret>({ query: post(LINK_API.mail) }),
    linkView: build.query<LinkView, Secret>({ query: post(LINK_API.view), providesTags: ['link'] }),
    answerCard: build.mutation<unknown, Secret & LinkAnswer>({
      query: post(LINK_API.answer),
      invalidatesTags: (_, failure) => (failure?.status === 0 ? [] : ['link']),
    }),
    giveFeedback: build.mutation<unknown, Secret & LinkFeedback>({
      query: post(LINK_API.feedback),
      invalidatesTags: (_, failure) => (failure?.status === 0 ? [] : ['link']),
    }),
    joinForm: build.query<JoinForm, void>({ query: () => ({ path: JOIN_API }) }),
    join: build.mutation<unknown, JoinRequest>({ query: post(JOIN_API) }),
  }),
});

/** An address for an `<img>`, as `useFileUrl` gives one to staff. */
export function useLinkPhotoUrl({ secret, card, photo }: Secret & LinkPhoto): string | undefined {
  return useBlobUrl(
    useCallback(
      (gateway) => gateway.download(LINK_API.photo, { secret, card, photo }),
      [secret, card, photo],
    ),
  );
}
