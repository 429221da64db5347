/** Shown word for word, whatever the SDK's own wording is. */
export const MESSAGES = {
  routeRefused: (path: string): string => `Page Not Found: ${path}`,
  routeUnknown: (path: string): string => `Page not found: ${path}`,
  requestFailed: 'Something went wrong while processing your request.',
  requestAborted: 'The request was autocancelled.',
  notFound: "The requested resource wasn't found.",
  oauthStateMismatch: "State parameters don't match.",
  oauthRedirect: 'OAuth2 redirect error or missing code',
  oauthProvider: 'Missing or invalid provider',
  realtimeFailed: 'Failed to establish realtime connection.',
  realtimeSlow: 'EventSource connect took too long.',
} as const;

export const OFFLINE_MESSAGES = {
  needsServer: 'This needs the server, which cannot be reached right now.',
  neverStored: 'This was never stored on this device. It loads when the server is back.',
  restNeverStored: 'There may be more, which this device has not stored. It loads when the server is back.',
  storageFull:
    'This device’s storage is full, so this cannot wait here for the server. Make room, then save again.',
  storageBroken:
    'This browser lets Matchdeck store nothing, so this cannot wait here. Save again when online.',
} as const;
