const SAFE_PROTOCOLS = ['http:', 'https:', 'mailto:', 'tel:'];

interface Destination {
  external: boolean;
  /** Path, query and fragment within the app; the whole URL outside it. */
  address: string;
}

/** Reads `to` as a browser would, since `/\host` and `java⏎script:` fool any check on the text. */
export function destinationOf(to: string, currentUrl: string): Destination {
  const url = new URL(to, currentUrl);
  if (!SAFE_PROTOCOLS.includes(url.protocol)) {
    throw new Error(`Refused to navigate to a URL with the protocol ${url.protocol}`);
  }
  // `/.//host` stays on this origin, but its path alone would not.
  const external = url.origin !== new URL(currentUrl).origin || url.pathname.startsWith('//');
  return { external, address: external ? url.href : url.pathname + url.search + url.hash };
}

/** Where to go after signing in. Anyone can write that link, so whatever leaves the app means home. */
export function returnAddress(asked: string | null, currentUrl: string): string {
  try {
    const { external, address } = destinationOf(asked || '/', currentUrl);
    return external ? '/' : address;
  } catch {
    return '/';
  }
}
