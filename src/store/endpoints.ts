// The hooks by which a screen uses any endpoint. Writes that may wait for the server use `actionOf` instead.
import type {
  BaseQueryFn,
  TypedMutationTrigger,
  TypedUseMutationResult,
  TypedUseQueryHookResult,
} from '@reduxjs/toolkit/query/react';
import { useCallback } from 'react';
import { type Failure, isOutage } from '@/domain/failure';
import { type Endpoint, requestTo } from '@/protocol/endpoint';
import { api } from './api';

interface Asked {
  endpoint: Endpoint;
  request: unknown;
}

interface ReplyOptions {
  skip?: boolean;
  pollingInterval?: number;
  /** What the reply depends on. It is not sent: when it changes, the server is asked again. */
  asOf?: unknown;
  /** No request starts while another is under way, so a screen that runs unattended needs a hanging one to end. */
  timeoutMs?: number;
}

interface CallOptions {
  /** Its replies are asked for again once the server has answered the call. */
  refreshes?: Endpoint;
}

const tagOf = ({ path }: Endpoint): { type: 'reply'; id: string } => ({ type: 'reply', id: path });

const { useReplyQuery, useCallMutation } = api.enhanceEndpoints({ addTagTypes: ['reply'] }).injectEndpoints({
  endpoints: (build) => ({
    reply: build.query<unknown, Asked & Pick<ReplyOptions, 'asOf' | 'timeoutMs'>>({
      query: ({ endpoint, request, timeoutMs }) => ({
        ...requestTo(endpoint, request),
        ...(timeoutMs && { signal: AbortSignal.timeout(timeoutMs) }),
      }),
      providesTags: (_, __, { endpoint }) => [tagOf(endpoint)],
      // Replies are not live, so none is kept to be shown again.
      keepUnusedDataFor: 0,
    }),
    call: build.mutation<unknown, Asked & CallOptions>({
      query: ({ endpoint, request }) => requestTo(endpoint, request),
      invalidatesTags: (_, failure, { refreshes }) =>
        refreshes && !(failure && isOutage(failure)) ? [tagOf(refreshes)] : [],
    }),
  }),
});

type Base = BaseQueryFn<unknown, unknown, Failure>;

export type ReplyState<Reply> = TypedUseQueryHookResult<Reply, unknown, Base>;

/** Asks for as long as the component is mounted. `data` keeps the last reply while another request is under way. */
export function useReply<Request, Reply>(
  endpoint: Endpoint<Request, Reply>,
  request: NoInfer<Request>,
  { asOf, timeoutMs, ...options }: ReplyOptions = {},
): ReplyState<Reply> {
  return useReplyQuery({ endpoint, request, asOf, timeoutMs }, options) as unknown as ReplyState<Reply>;
}

export type CallState<Reply> = Omit<TypedUseMutationResult<Reply, unknown, Base>, 'originalArgs'>;

type Trigger<Request, Reply> = (request: Request) => ReturnType<TypedMutationTrigger<Reply, unknown, Base>>;

/** For a change that needs the server now, and must not wait in the outbox. */
export function useCall<Request, Reply>(
  endpoint: Endpoint<Request, Reply>,
  { refreshes }: CallOptions = {},
): [Trigger<Request, Reply>, CallState<Reply>] {
  const [trigger, state] = useCallMutation();
  const send = useCallback(
    (request: Request) => trigger({ endpoint, request, refreshes }),
    [trigger, endpoint, refreshes],
  );
  return [send as unknown as Trigger<Request, Reply>, state as CallState<Reply>];
}
