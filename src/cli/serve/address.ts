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

function refusal(cause: string, host: string, port: number, flag: string): string {
  if (cause === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop the program that uses it, or choose another with ${flag}.`;
  if (cause === 'EACCES')
    return `This account may not open port ${port}. Choose one above 1023 with ${flag}.`;
  return `${host} is not an address of this machine (${cause}). Choose another with --host.`;
}

/** Proves that the port can be opened. Port 0 stands for any free one. */
export async function freeAddress(host: string, wantedPort: number, flag = '--port'): Promise<Address> {
  const probe = createServer((socket) => socket.destroy()).listen(wantedPort, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw new CommandError(refusal(causeOf(error), host, wantedPort, flag));
  }
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return { listen: withPort(host, port), url: `http://${withPort(EVERY_INTERFACE[host] ?? host, port)}` };
}

/** With a domain, PocketBase gets its own certificate. The plain port answers its challenges and redirects. */
export interface Secure {
  domain: string;
  listen: string;
  url: string;
  /** The same port, reached without leaving this machine. */
  localUrl: string;
}

export async function secureAddress(domain: string, host: string, wantedPort: number): Promise<Secure> {
  if (!/^([a-z0-9][a-z0-9-]*\.)+[a-z][a-z0-9-]+$/i.test(domain)) {
    throw new CommandError(`${domain} is not a domain name. Give --domain one such as desk.example.com.`);
  }
  const { listen, url } = await freeAddress(host, wantedPort, '--https-port');
  return {
    domain,
    listen,
    localUrl: url.replace('http', 'https'),
    url: new URL(`https://${domain}${listen.slice(listen.lastIndexOf(':'))}`).origin,
  };
}
