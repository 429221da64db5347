import type { Dispatch } from '@reduxjs/toolkit';
import { type BaseQueryFn, createApi } from '@reduxjs/toolkit/query/react';
import type { Failure } from '@/domain/failure';
import { type Connection, explained } from './connection';
import type { Gateway, Request, Services } from './ports';

/** A plain request, or a call on the gateway for what takes more than one. */
type Call = Request | ((gateway: Gateway, dispatch: Dispatch) => Promise<unknown>);

const throughGateway: BaseQueryFn<Call, unknown, Failure> = async (
  call,
  { extra, signal, dispatch, getState },
) => {
  const { gateway } = extra as Services;
  try {
    const data = await (typeof call === 'function'
      ? call(gateway, dispatch)
      : gateway.send({ ...call, signal }));
    return { data: data ?? null };
  } catch (error) {
    const { connection } = getState() as { connection: Connection };
    return { error: explained(error as Failure, connection) };
  }
};

export const post =
  (path: string) =>
  (body: object): Request => ({ path, method: 'POST', body });

/** One-off requests. Each area adds its own with `injectEndpoints`, in `src/store/requests`. */
export const api = createApi({ baseQuery: throughGateway, endpoints: () => ({}) });
