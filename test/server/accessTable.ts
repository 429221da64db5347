// Who may do what. access.test.ts fails until every collection, route and file field has its line here.
const NOBODY: string[] = [];
const OWNERS = ['owner'];
const EDITORS = [...OWNERS, 'matchmaker'];
const STAFF = [...EDITORS, 'viewer'];
const SENDERS = [...EDITORS, 'integration'];
const WATCHERS = [...STAFF, 'display'];

export const NO_VALID_TOKEN = ['guest', 'expired', 'disabled'];
export const ANYONE = [...WATCHERS, 'integration', 'waiting', ...NO_VALID_TOKEN];

/** For a record that is not the caller's own. No rule binds an admin. */
export const COLLECTIONS: Record<
  string,
  [read: string[], create: string[], update: string[], remove: string[]]
> = {
  _authOrigins: [NOBODY, NOBODY, NOBODY, NOBODY],
  _externalAuths: [NOBODY, NOBODY, NOBODY, NOBODY],
  _mfas: [NOBODY, NOBODY, NOBODY, NOBODY],
  _otps: [NOBODY, NOBODY, NOBODY, NOBODY],
  _superusers: [NOBODY, NOBODY, NOBODY, NOBODY],
  agency: [STAFF, NOBODY, OWNERS, NOBODY],
  alertRules: [STAFF, OWNERS, OWNERS, OWNERS],
  alerts: [STAFF, NOBODY, NOBODY, NOBODY],
  customFields: [STAFF, OWNERS, OWNERS, OWNERS],
  applications: [STAFF, NOBODY, NOBODY, EDITORS],
  customers: [STAFF, EDITORS, EDITORS, OWNERS],
  disclosures: [STAFF, NOBODY, NOBODY, NOBODY],
  displays: [OWNERS, NOBODY, OWNERS, OWNERS],
  distinctions: [STAFF, NOBODY, NOBODY, NOBODY],
  doorbell: [WATCHERS, NOBODY, NOBODY, NOBODY],
  erasures: [STAFF, NOBODY, NOBODY, NOBODY],
  events: [STAFF, NOBODY, NOBODY, NOBODY],
  exports: [STAFF, OWNERS, NOBODY, NOBODY],
  feedback: [STAFF, EDITORS, EDITORS, EDITORS],
  holds: [STAFF, EDITORS, EDITORS, EDITORS],
  imports: [STAFF, NOBODY, NOBODY, NOBODY],
  ledger: [STAFF, EDITORS, NOBODY, NOBODY],
  links: [STAFF, NOBODY, NOBODY, EDITORS],
  matches: [STAFF, NOBODY, EDITORS, OWNERS],
  merges: [STAFF, NOBODY, NOBODY, NOBODY],
  notes: [STAFF, EDITORS, OWNERS, OWNERS],
  packages: [STAFF, OWNERS, OWNERS, OWNERS],
  profiles: [STAFF, SENDERS, EDITORS, OWNERS],
  savedViews: [STAFF, EDITORS, EDITORS, EDITORS],
  suggestions: [STAFF, EDITORS, EDITORS, EDITORS],
  swipes: [STAFF, SENDERS, EDITORS, EDITORS],
  tasks: [STAFF, EDITORS, EDITORS, EDITORS],
  users: [STAFF, OWNERS, OWNERS, OWNERS],
};

/** An admin may call them all. Paths are under /api/matchdeck unless they start with a slash. */
export const ROUTES: Record<string, string[]> = {
  'GET /{path...}': ANYONE,
  'GET board': WATCHERS,
  'GET candidates': STAFF,
  'GET counters': OWNERS,
  'GET displays/presence': OWNERS,
  'GET duplicates': EDITORS,
  'GET events': WATCHERS,
  'GET history': STAFF,
  'GET history/count': STAFF,
  'GET pair': STAFF,
  'GET join': ANYONE,
  'GET mail': ANYONE,
  'GET replay': STAFF,
  'GET snapshot': WATCHERS,
  'GET status': NOBODY,
  'GET timeline': STAFF,
  'GET vocabulary': STAFF,
  'POST answer': EDITORS,
  'POST applications/accept': EDITORS,
  'POST assign': EDITORS,
  'POST belongings': OWNERS,
  'POST bulk': EDITORS,
  'POST consent': OWNERS,
  'POST consent/undecided': STAFF,
  'POST displays/approve': OWNERS,
  'POST displays/pairing': ANYONE,
  'POST displays/token': ANYONE,
  'POST duplicates/distinguish': EDITORS,
  'POST erased/people': EDITORS,
  'POST erased/records': STAFF,
  'POST fill-queues': EDITORS,
  'POST imports/finish': EDITORS,
  'POST imports/people': EDITORS,
  'POST imports/rows': EDITORS,
  'POST imports/setting': EDITORS,
  'POST imports/undo': EDITORS,
  'POST ingest': SENDERS,
  'POST join': ANYONE,
  'POST link/answer': ANYONE,
  'POST link/feedback': ANYONE,
  'POST link/photo': ANYONE,
  'POST link/view': ANYONE,
  'POST links/issue': EDITORS,
  'POST links/mail': EDITORS,
  'POST list': STAFF,
  'POST lookalikes': STAFF,
  'POST merge': EDITORS,
  'POST merge/successor': EDITORS,
  'POST people': STAFF,
  'POST pool-check': STAFF,
  'POST profiles/{id}/disclose': OWNERS,
  'POST profiles/{id}/erase': OWNERS,
  'POST search': STAFF,
  'POST sell': EDITORS,
  'POST team/link': OWNERS,
  'POST team/token': OWNERS,
};

export const FILES: Record<string, string[]> = {
  'profiles.photos': STAFF,
  'users.avatar': STAFF,
};
