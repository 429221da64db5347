// PocketBase's limits count by address alone, so they have to be wide enough for a whole office.
// This one counts only wrong passwords, by address and account, and so can be narrow.
import { MINUTE_MS } from '@/domain/time';
import type { ServerModule } from '@/server/module';
import { type App, type CollectionRequestEvent, pb } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';

const PREFIX = 'matchdeck.wrongPasswords/';
const ALLOWED_A_MINUTE = 10;

interface PasswordEvent extends CollectionRequestEvent {
  identity: string;
}

/** When this address and account recently failed, in ms since 1970. */
function recentFailures(app: App, key: string): number[] {
  const times = JSON.parse((app.store().get(key) as string | null) ?? '[]') as number[];
  return times.filter((at) => at > Date.now() - MINUTE_MS);
}

function limitGuessing(event: PasswordEvent): void {
  const { app, collection, identity, requestEvent } = event;
  const key =
    PREFIX + pb.$security.sha256(`${requestEvent.realIP()} ${collection.name} ${identity.toLowerCase()}`);
  if (app.settings().rateLimits.enabled && recentFailures(app, key).length >= ALLOWED_A_MINUTE) {
    refuse(429, 'Too many wrong passwords. Wait a minute, then try again.');
  }
  try {
    event.next();
  } catch (error) {
    app.store().set(key, JSON.stringify([...recentFailures(app, key), Date.now()]));
    throw error;
  }
}

function forgetOldFailures(app: App): void {
  for (const key of Object.keys(app.store().getAll())) {
    if (key.startsWith(PREFIX) && recentFailures(app, key).length === 0) app.store().remove(key);
  }
}

export const wrongPasswords: ServerModule = {
  hooks: [{ on: 'onRecordAuthWithPasswordRequest', handle: limitGuessing }],
  jobs: [{ name: 'forgetWrongPasswords', schedule: '*/5 * * * *', run: forgetOldFailures }],
};
