import { DAY_MS } from '@/domain/time';

export const PRODUCT_NAME = 'Matchdeck';

export const REALTIME = {
  connectTimeoutMs: 15_000,
  /** The last delay repeats without limit. */
  reconnectDelaysMs: [200, 300, 500, 1000, 1200, 1500, 2000],
  resyncRetries: 3,
  /** The stream has no heartbeat, so this much silence is answered with a pull. */
  silenceMs: 15_000,
  /** How long that pull may take before the link counts as dead. */
  probeTimeoutMs: 5000,
  /** How long any read waits for the start of its reply. */
  readTimeoutMs: 30_000,
  /** A stream that closes is not shown as lost if the next one is listening within this time. */
  reopenGraceMs: 2000,
  /** How often a screen pulls while it has no stream to tell it when. */
  pollMs: 2000,
  /** Under load, doorbells that ring faster than this are answered by one bigger pull. */
  pullGapMs: 25,
  /** Further behind than this, a snapshot is cheaper than catching up. */
  farBehindEvents: 20_000,
} as const;

export const HTTP = {
  language: 'en-US',
  retryStatuses: [408, 409, 425, 429, 500, 502, 503, 504] as readonly number[],
  /** These are never retried; every other method is retried once. */
  idempotentMethods: ['GET', 'HEAD', 'OPTIONS', 'PUT', 'DELETE'] as readonly string[],
  pageSize: 30,
  fullListBatch: 500,
} as const;

export const AUTH = { storageKey: 'pocketbase_auth', cookieName: 'pb_auth', cookieLimitBytes: 4096 } as const;

export const LIMITS = { eventsPerPull: 1000, ingestRows: 1000, peoplePerRequest: 1000 } as const;

/** A tablet that is lost or forgotten should not hold people's data for good. */
export const COPY_LASTS_MS = 7 * DAY_MS;

export const APP_STATE_KEY = 'app-state';

export const RELOAD_GUARD_MS = 10_000;

export const POCKETBASE_PATHS = { realtime: '/api/realtime', health: '/api/health' } as const;
