// PocketBase's limits count by address alone, so they have to be wide enough for a whole office.
// This one counts only wrong passwords, by address and account, and so can be narrow.
import { MINUTE_MS } from '@/domain/time';
import type { ServerModule } from '@/server/module';
import { type App, type CollectionRequestEvent, pb } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';

const PREFIX = 'matchdeck.wrongPasswords/';
const ALLOWED_A_MINUTE = 10;
const WAIT_MS = 25;

interface PasswordEvent extends CollectionRequestEvent {
  identity: string;
}

interface Attempt {
  id: string;
  /** In ms since 1970. */
  at: number;
  /** Until then, it is still being checked. */
  failed?: true;
}

const recent = (stored: unknown): Attempt[] =>
  (JSON.parse((stored as string | null) ?? '[]') as Attempt[]).filter(
    ({ at }) => at > Date.now() - MINUTE_MS,
  );

function changeAttempts(app: App, key: string, change: (attempts: Attempt[]) => Attempt[]): Attempt[] {
  let changed: Attempt[] = [];
  app.store().setFunc(key, (stored) => JSON.stringify((changed = change(recent(stored)))));
  return changed;
}

/** A check under way may yet fail, so it holds one of the places. Other attempts wait to see how it ends. */
function takePlace(app: App, key: string, id: string): void {
  for (;;) {
    const attempts = changeAttempts(app, key, (others) =>
      others.length < ALLOWED_A_MINUTE ? [...others, { id, at: Date.now() }] : others,
    );
    if (attempts.some((attempt) => attempt.id === id)) return;
    if (attempts.every(({ failed }) => failed))
      refuse(429, 'Too many wrong passwords. Wait a minute, then try again.');
    pb.sleep(WAIT_MS);
  }
}

function limitGuessing(event: PasswordEvent): void {
  const { app, collection, identity, requestEvent } = event;
  if (!app.settings().rateLimits.enabled) return event.next();
  const key =
    PREFIX + pb.$security.sha256(`${requestEvent.realIP()} ${collection.name} ${identity.toLowerCase()}`);
  const id = pb.$security.randomString(10);
  const leavePlace = (...left: Attempt[]): Attempt[] =>
    changeAttempts(app, key, (attempts) => [...attempts.filter((attempt) => attempt.id !== id), ...left]);
  takePlace(app, key, id);
  try {
    event.next();
  } catch (error) {
    leavePlace({ id, at: Date.now(), failed: true });
    throw error;
  }
  leavePlace();
}

function forgetOldFailures(app: App): void {
  for (const key of Object.keys(app.store().getAll())) {
    if (key.startsWith(PREFIX) && recent(app.store().get(key)).length === 0) app.store().remove(key);
  }
}

export const wrongPasswords: ServerModule = {
  hooks: [{ on: 'onRecordAuthWithPasswordRequest', handle: limitGuessing }],
  jobs: [{ name: 'forgetWrongPasswords', schedule: '*/5 * * * *', run: forgetOldFailures }],
};
