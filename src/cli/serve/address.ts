import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';
import { causeOf, CommandError } from '@/cli/commandError';

export interface Address {
  /** `host:port`, as the server binds it. */
  listen: string;
  /** Where a browser on this machine finds the app. */
  url: string;
}

const EVERY_INTERFACE: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

const withPort = (host: string, port: number): string => `${isIPv6(host) ? `[${host}]` : host}:${port}`;

function refusal(cause: string, host: string, port: number): string {
  if (cause === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop the program that uses it, or choose another with --port.`;
  if (cause === 'EACCES') return `This account may not open port ${port}. Choose one above 1023 with --port.`;
  return `${host} is not an address of this machine (${cause}). Choose another with --host.`;
}

/** Proves that the port can be opened. Port 0 stands for any free one. */
export async function freeAddress(host: string, wantedPort: number): Promise<Address> {
  const probe = createServer((socket) => socket.destroy()).listen(wantedPort, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw new CommandError(refusal(causeOf(error), host, wantedPort));
  }
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return { listen: withPort(host, port), url: `http://${withPort(EVERY_INTERFACE[host] ?? host, port)}` };
}
