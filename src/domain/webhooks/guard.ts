// Keeps a webhook from reaching into the network that the server stands in.
import ipaddr from 'ipaddr.js';

export const WEBHOOK_HOSTS = 'MATCHDECK_WEBHOOK_HOSTS';

export interface Target {
  secure: boolean;
  /** An IPv6 address without its brackets. */
  host: string;
  port: number;
}

const ADDRESS = /^http(s?):\/\/(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::(\d{1,5}))?(?:[/?][!-~]*)?$/i;

/** Undefined for anything but a plain web address. The server's engine has no `URL`. */
export function targetOf(url: string): Target | undefined {
  const [found, s, inBrackets, name = '', port = s ? 443 : 80] = ADDRESS.exec(url) ?? [];
  if (!found || Number(port) > 65_535) return undefined;
  return { secure: Boolean(s), host: (inBrackets ?? name).toLowerCase(), port: Number(port) };
}

function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  // The rest of IPv6 is unassigned, or wraps an IPv4 address.
  const isAssigned = parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3'));
  return isAssigned && parsed.range() === 'unicast';
}

/**
 * Why the target may not be called; empty when it may. `addresses` are all that its name resolves to, and
 * `listed` is the variable's value: hosts, each with or without a port.
 */
export function refusalOf(
  { secure, host, port }: Target,
  addresses: readonly string[],
  listed: string,
): string {
  const entries = listed.toLowerCase().split(/[\s,]+/);
  const names = (one: string): boolean =>
    [one, `[${one}]`].some(
      (spelling) => entries.includes(spelling) || entries.includes(`${spelling}:${port}`),
    );
  if (names(host)) return '';
  const literal = ipaddr.isValid(host) ? [host] : [];
  if (![...literal, ...addresses].every(isPublic))
    return `${host} is a private address. To call it, list it in ${WEBHOOK_HOSTS}.`;
  return secure ? '' : `Must begin with https://, unless ${WEBHOOK_HOSTS} lists ${host}.`;
}
