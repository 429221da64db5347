const LIBRARY = ['customers', 'matches', 'profiles', 'suggestions', 'swipes'] as const;

/** Every address that the app has a page for. The server answers any other with 404. */
export const PAGE_PATHS = [
  '/',
  '/cockpit',
  '/livefeed',
  '/login',
  '/lobby',
  '/displays',
  '/alerts',
  ...LIBRARY.map((name) => `/library/${name}` as const),
] as const;

export type PagePath = (typeof PAGE_PATHS)[number];

export const isPagePath = (path: string): boolean =>
  (PAGE_PATHS as readonly string[]).includes(path.replace(/(.)\/$/, '$1'));
