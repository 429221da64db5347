// Who hears the pages of the log. PocketBase keeps a stream open after its sign-in has ended, so each stream's
// token is kept with it, and no page goes out before the streams of dead tokens are closed.
import { type Role, WATCHERS } from '@/domain/account';
import { SECOND_MS } from '@/domain/time';
import { REALTIME } from '@/protocol/constants';
import { LOG_PAGES, pagesTopic } from '@/protocol/log';
import { authorise, callerOf, refuseGuest, tokenOf } from '@/server/caller';
import type { ServerModule } from '@/server/module';
import { type App, type HookEvent, pb, type RequestEvent, type Stream } from '@/server/pocketbase';
import { selectPrepared } from '@/server/prepared';

const SIGN_IN = 'matchdeck.signIn';
const PULLED_AT = 'matchdeck.pulledAt';
const LAST_JOINED = 'matchdeck.lastJoined';
const AUDIENCE = 'matchdeck.audience';

/** A screen pulls at least this often, twice over. Pages for one that has stalled would pile up in memory. */
const STALLED_MS = 4 * REALTIME.silenceMs;

/** Changes with all that can end a sign-in early, whether it is done through the API or in SQL. */
const ACCOUNTS = `SELECT json_array(
  (SELECT group_concat(id || tokenKey || role || disabled) FROM users),
  (SELECT group_concat(id || tokenKey) FROM displays),
  (SELECT group_concat(id || tokenKey) FROM _superusers),
  (SELECT group_concat(updated) FROM _collections WHERE name IN ('users', 'displays', '_superusers')))`;

interface SignIn {
  token: string;
  role: Role;
}

/** What the last check found. It holds until `until`, and while the accounts and the streams are as in `state`. */
interface Audience {
  roles: Role[];
  state: string;
  until: number;
}

function read<Value>(from: Pick<Stream, 'get'>, key: string): Value | undefined {
  const text = from.get(key);
  return typeof text === 'string' ? (JSON.parse(text) as Value) : undefined;
}

/** When the token expires; 0 if it no longer gives this role. */
function endOf(app: App, { token, role }: SignIn): number {
  try {
    if (callerOf(app.findAuthRecordByToken(token, 'auth')).role !== role) return 0;
    return pb.$security.parseUnverifiedJWT(token).exp * SECOND_MS;
  } catch {
    return 0;
  }
}

function closeEndedStreams(app: App): Omit<Audience, 'state'> {
  const broker = app.subscriptionsBroker();
  const roles = new Set<Role>();
  let until = Date.now() + STALLED_MS;
  for (const stream of Object.values(broker.clients())) {
    const signIn = read<SignIn>(stream, SIGN_IN);
    if (!signIn) continue;
    const endsAt = Math.min(endOf(app, signIn), Number(stream.get(PULLED_AT)) + STALLED_MS);
    if (endsAt <= Date.now()) broker.unregister(stream.id());
    else {
      roles.add(signIn.role);
      until = Math.min(until, endsAt);
    }
  }
  return { roles: [...roles], until };
}

/** The roles that are listening. Every stream that is still open afterwards may hear all that was logged before. */
export function checkListeners(app: App): Role[] {
  const store = app.store();
  const state = pb.$security.sha256(String(store.get(LAST_JOINED)) + selectPrepared(app, ACCOUNTS));
  const known = read<Audience>(store, AUDIENCE);
  if (known?.state === state && Date.now() < known.until) return known.roles;
  const audience = closeEndedStreams(app);
  store.set(AUDIENCE, JSON.stringify({ ...audience, state }));
  return audience.roles;
}

/** A pull that names its stream shows that somebody is still reading it. */
export function notePull(app: App, streamId: string): void {
  try {
    if (streamId) app.subscriptionsBroker().clientById(streamId).set(PULLED_AT, Date.now());
  } catch {
    // That stream has closed, and its screen is about to open another.
  }
}

type Subscribing = HookEvent & { requestEvent: RequestEvent; client: Stream; subscriptions: string[] };

/** Whichever pages a stream asks for, it gets those of its own role. */
function admit(event: Subscribing): void {
  const { app, client, requestEvent } = event;
  const names = [LOG_PAGES, app.findCachedCollectionByNameOrId(LOG_PAGES).id];
  const others = event.subscriptions.filter((topic) => !names.includes(topic.split(/[/?]/)[0] ?? ''));
  if (others.length === event.subscriptions.length) return event.next();

  const { role } = authorise(requestEvent, WATCHERS);
  const signIn = read<SignIn>(client, SIGN_IN) ?? { token: tokenOf(requestEvent), role: role as Role };
  client.set(PULLED_AT, Date.now());
  client.set(SIGN_IN, JSON.stringify(signIn));
  app.store().set(LAST_JOINED, pb.$security.randomString(16));
  // Every later check sees this stream. This one is for a sign-in that has ended since the request came in.
  if (!endOf(app, signIn)) refuseGuest(requestEvent);
  event.subscriptions = [...others, pagesTopic(signIn.role)];
  event.next();
}

export const listeners: ServerModule = {
  hooks: [{ on: 'onRealtimeSubscribeRequest', handle: admit }],
  // For a sign-in that ends while nothing is written.
  jobs: [{ name: 'closeEndedStreams', schedule: '* * * * *', run: (app) => void checkListeners(app) }],
};
