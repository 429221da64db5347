import type {
  BaseQueryFn,
  EndpointBuilder,
  MutationDefinition,
  QueryDefinition,
} from '@reduxjs/toolkit/query';
import type { Failure } from '@/domain/failure';
import type { Gateway } from '@/store/ports';

type Call = (argument: never) => Promise<unknown>;
type ArgumentOf<Given extends Call> = Parameters<Given> extends [] ? void : Parameters<Given>[0];
type ResultOf<Given extends Call> = Awaited<ReturnType<Given>>;
type Base = BaseQueryFn<(gateway: Gateway) => Promise<unknown>, unknown, Failure>;

interface PortEndpoints<Port extends Record<keyof Port, Call>, Tag extends string> {
  read<Name extends keyof Port>(
    name: Name,
  ): QueryDefinition<ArgumentOf<Port[Name]>, Base, Tag, ResultOf<Port[Name]>, 'api'>;
  /** Afterwards, whatever a screen is reading from the port is read again. */
  change<Name extends keyof Port>(
    name: Name,
  ): MutationDefinition<ArgumentOf<Port[Name]>, Base, Tag, ResultOf<Port[Name]>, 'api'>;
}

/** Endpoints that are each one call on a port of the gateway, and take their types from it. */
export function portEndpoints<Port extends Record<keyof Port, Call>, Tag extends string>(
  build: EndpointBuilder<Base, Tag, 'api'>,
  tag: Tag,
  portOf: (gateway: Gateway) => Port | Promise<Port>,
): PortEndpoints<Port, Tag> {
  const calling =
    <Name extends keyof Port>(name: Name) =>
    (argument: ArgumentOf<Port[Name]>) =>
    async (gateway: Gateway) =>
      (await portOf(gateway))[name](argument as never);
  return {
    // Nothing is kept for a screen that has gone: it may have been the admin's.
    read: (name) => build.query({ query: calling(name), providesTags: [tag], keepUnusedDataFor: 0 }),
    change: (name) => build.mutation({ query: calling(name), invalidatesTags: [tag] }),
  };
}
