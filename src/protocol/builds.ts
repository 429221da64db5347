export const SHELL = {
  serviceWorker: '/sw.js',
  config: '/config.json',
  latestBuild: '/builds/latest.json',
  buildMeta: (id: string): string => `/builds/meta/${id}.json`,
  checkEveryMs: 60 * 60_000,
  metaDelayMs: 1000,
  /** The name of the `<meta>` in which a page carries its build's id. */
  buildTag: 'matchdeck-build',
} as const;

export interface BuildInfo {
  id: string;
  /** In ms since 1970. */
  timestamp: number;
}

/** What a page sends to a waiting service worker to let it take over. */
export const SKIP_WAITING = 'SKIP_WAITING';
