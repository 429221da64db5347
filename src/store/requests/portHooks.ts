// Hooks that call a method of one of the gateway's `Ports` by its name, and take their types from it.
import type { SubscriptionOptions } from '@reduxjs/toolkit/query';
import type { BaseQueryFn, TypedUseQueryHookResult } from '@reduxjs/toolkit/query/react';
import { useCallback } from 'react';
import { type Failure, isFailure } from '@/domain/failure';
import { api } from '@/store/api';
import type { Gateway, Ports } from '@/store/ports';
import type { RootState } from '@/store/state';

type ArgumentOf<Method> = Method extends (...all: infer All) => unknown
  ? All extends []
    ? void
    : All[0]
  : never;
type ResultOf<Method> = Method extends (argument: never) => Promise<infer Result> ? Result : never;

type QueryOptions = SubscriptionOptions & { skip?: boolean };
type QueryArguments<Method> =
  void extends ArgumentOf<Method>
    ? [argument?: undefined, options?: QueryOptions]
    : [argument: ArgumentOf<Method>, options?: QueryOptions];

type Query<Result> = TypedUseQueryHookResult<Result, unknown, BaseQueryFn<unknown, unknown, Failure>>;

interface Outcome<Result> {
  data?: Result;
  error?: Failure;
}

type Mutation<Method> = readonly [
  call: (argument: ArgumentOf<Method>) => Promise<Outcome<ResultOf<Method>>>,
  state: Outcome<ResultOf<Method>> & { isLoading: boolean; isSuccess: boolean; reset: () => void },
];

interface PortHooks<Port> {
  useQuery: <Name extends keyof Port & string>(
    name: Name,
    ...rest: QueryArguments<Port[Name]>
  ) => Query<ResultOf<Port[Name]>>;
  /** Afterwards, whatever a screen is reading from the port is read again. */
  useMutation: <Name extends keyof Port & string>(name: Name) => Mutation<Port[Name]>;
}

interface PortCall {
  port: keyof Ports;
  name: string;
  argument: unknown;
}

const query =
  ({ port, name, argument }: PortCall) =>
  (gateway: Gateway) =>
    gateway.callPort(port, name, argument);

const tags = (_result: unknown, _error: unknown, { port }: PortCall): { type: 'port'; id: string }[] => [
  { type: 'port', id: port },
];

const { useReadPortQuery, useChangePortMutation } = api
  .enhanceEndpoints({ addTagTypes: ['port'] })
  .injectEndpoints({
    endpoints: (build) => ({
      // Nothing is kept for a screen that has gone: it may have been the admin's.
      readPort: build.query<unknown, PortCall>({ query, providesTags: tags, keepUnusedDataFor: 0 }),
      changePort: build.mutation<unknown, PortCall>({ query, invalidatesTags: tags }),
    }),
  });

const hooksFor = <Port extends keyof Ports>(port: Port): PortHooks<Ports[Port]> => ({
  useQuery: (name, ...[argument, options]) => useReadPortQuery({ port, name, argument }, options) as never,
  useMutation(name) {
    const [change, state] = useChangePortMutation();
    const call = useCallback((argument: unknown) => change({ port, name, argument }), [change, name]);
    return [call, state] as never;
  },
});

export const { useQuery: useAccountsQuery, useMutation: useAccountsMutation } = hooksFor('accounts');

export const { useQuery: useAdminQuery, useMutation: useAdminMutation } = hooksFor('admin');

export const selectIsAnyReadRefused = ({ api: { queries } }: RootState): boolean =>
  Object.values(queries).some((one) => isFailure(one?.error) && one.error.status === 401);
