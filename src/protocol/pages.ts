const LIBRARY = ['customers', 'matches', 'profiles', 'suggestions', 'swipes'] as const;
const SIGN_IN_STEPS = ['forgotten', 'reset', 'invitation', 'verify', 'email', 'oauth2'] as const;

const DEMOS = [
  ...(['blocks', 'button', 'chart', 'file', 'floatlabel', 'formlayout', 'input', 'invalidstate'] as const),
  ...(['list', 'messages', 'misc', 'overlay', 'panel', 'table', 'tree'] as const),
  ...(['menu', 'menu/seat', 'menu/payment', 'menu/confirmation'] as const),
  ...(['pages/crud', 'pages/empty', 'pages/landing', 'pages/timeline'] as const),
];

export type DemoPath = `/demo/${(typeof DEMOS)[number]}`;

/** Every address that the app has a page for. The server answers any other with 404. */
export const PAGE_PATHS = [
  '/',
  '/cockpit',
  '/livefeed',
  '/login',
  ...SIGN_IN_STEPS.map((step) => `/login/${step}` as const),
  '/lobby',
  '/account',
  '/team',
  '/import',
  '/packages',
  '/payments',
  '/reports',
  '/questions',
  '/duplicates',
  '/system',
  '/system/reset',
  '/scenes',
  '/displays',
  '/alerts',
  '/templates',
  '/mailbox',
  '/webhooks',
  '/unsubscribe',
  '/applications',
  '/leads',
  '/diary',
  '/person',
  '/interview',
  '/evenings',
  '/sign-up',
  '/scorecard',
  '/deck',
  '/link',
  '/join',
  ...LIBRARY.map((name) => `/library/${name}` as const),
  '/documentation',
  ...DEMOS.map((name) => `/demo/${name}` as const),
] as const;

/** What the agency's clients see. These are light, whatever the device has stored. `public/theme.js` lists them too. */
export const CLIENT_PATHS: readonly string[] = ['/link', '/join', '/unsubscribe', '/sign-up', '/scorecard'];

export type PagePath = (typeof PAGE_PATHS)[number];

export const isPagePath = (path: string): boolean =>
  (PAGE_PATHS as readonly string[]).includes(path.replace(/(.)\/$/, '$1'));
