import { orFailure } from '@/gateway/client';

type Call = (argument: never) => Promise<unknown>;

/** The same port, with every call rejecting with a `Failure` whatever the SDK threw. */
export function rejectingFailures<Port extends Record<keyof Port, Call>>(port: Port): Port {
  const calls = Object.entries<Call>(port).map(([name, call]) => [
    name,
    (argument: never) => orFailure(call(argument)),
  ]);
  return Object.fromEntries(calls) as Port;
}
