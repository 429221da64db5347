import type { Dispatch } from '@reduxjs/toolkit';
import { type BaseQueryFn, createApi } from '@reduxjs/toolkit/query/react';
import type { Failure } from '@/domain/failure';
import type { HttpRequest } from '@/protocol/endpoint';
import { type Connection, explained } from './connection';
import type { Gateway, Services } from './ports';

/** A plain request, or a call on the gateway for what takes more than one. */
type Call = HttpRequest | ((gateway: Gateway, dispatch: Dispatch) => Promise<unknown>);

const throughGateway: BaseQueryFn<Call, unknown, Failure> = async (
  call,
  { extra, signal, dispatch, getState },
) => {
  const { gateway } = extra as Services;
  try {
    const data = await (typeof call === 'function'
      ? call(gateway, dispatch)
      : gateway.send({ signal, ...call }));
    return { data: data ?? null };
  } catch (error) {
    const { connection } = getState() as { connection: Connection };
    return { error: explained(error as Failure, connection) };
  }
};

/** One-off requests. Screens reach our own routes through `useReply` and `useCall`. */
export const api = createApi({ baseQuery: throughGateway, endpoints: () => ({}) });
