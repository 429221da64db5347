// The first start gives the owner and the admin one password. When the owner's changes, the old one must
// not go on opening the admin's account.
import type { Id } from '@/domain/ids';
import type { ServerModule } from '@/server/module';
import {
  type App,
  type HookEvent,
  pb,
  type RecordEvent,
  type RecordRequestEvent,
  type StoredRecord,
} from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { execute, selectNumber, selectText } from '@/server/sql';

/** In the place of a hash: no password matches it, and PocketBase requires something. */
export const NO_PASSWORD = '!';

// Notes on a record, which last for one request and are never stored.
const OLD_PASSWORD = '@pbInternalOldPassword';
const TRUSTED = '@pbInternalTrusted';

/** For a caller who could set the admin's password anyway. */
export const trustWithAdminPassword = (user: StoredRecord): void => user.set(TRUSTED, true);

/** PocketBase asks for the current password of everyone but an owner. */
function checkOldPassword(event: RecordRequestEvent): void {
  const { record, requestEvent } = event;
  const { password, oldPassword } = requestEvent.requestInfo().body as {
    password?: unknown;
    oldPassword?: unknown;
  };
  if (password && requestEvent.auth?.id === record.id) {
    if (typeof oldPassword !== 'string' || !record.original().validatePassword(oldPassword))
      refuseFields({ oldPassword: 'This is not your current password.' });
    record.set(OLD_PASSWORD, oldPassword);
  }
  event.next();
}

const secondsBetween = (a: string, b: string): string =>
  `abs(unixepoch(${a}, 'subsec') - unixepoch(${b}, 'subsec'))`;

const ADMIN_MADE_WITH_USER = `SELECT admin.id FROM _superusers AS admin, users
  WHERE users.id = {:user} AND ${secondsBetween('admin.created', 'users.created')} < 10
    AND users.id = (SELECT record FROM events WHERE type = 'user.created' ORDER BY seq LIMIT 1)
  ORDER BY admin.created LIMIT 1`;

const NEVER_EDITED = `SELECT ${secondsBetween('created', 'updated')} < 0.05 FROM _superusers WHERE id = {:admin}`;

const OTHER_OWNERS_EVER = `SELECT count(*) FROM events
  WHERE type IN ('user.created', 'user.updated') AND data ->> 'role' = 'owner' AND record != {:user}`;

/** By SQL, which leaves `updated` alone: the admin still counts as never edited. */
const SET_PASSWORD = `UPDATE _superusers SET tokenKey = {:tokenKey},
  password = iif({:isShared}, (SELECT password FROM users WHERE id = {:user}), '${NO_PASSWORD}') WHERE id = {:admin}`;

function changeAdminToo(app: App, record: StoredRecord, admin: Id): void {
  const user = record.id;
  const oldPassword = record.getString(OLD_PASSWORD);
  const sharedIt = oldPassword
    ? app.findRecordById('_superusers', admin).validatePassword(oldPassword)
    : selectNumber(app, NEVER_EDITED, { admin }) === 1;
  if (!sharedIt) return;
  // Another owner can set this one's password, and must not become the admin by it. Then it only ends.
  const isShared =
    !!oldPassword || record.getBool(TRUSTED) || !selectNumber(app, OTHER_OWNERS_EVER, { user });
  execute(app, SET_PASSWORD, { admin, user, isShared, tokenKey: pb.$security.randomString(50) });
}

function followPasswordChange(event: RecordEvent): void {
  const { app, record } = event;
  const isChanged = record.getString('password:hash') !== record.original().getString('password:hash');
  event.next();
  const admin = isChanged && selectText(app, ADMIN_MADE_WITH_USER, { user: record.id });
  if (admin) changeAdminToo(app, record, admin);
}

/** The sign-in rule refuses only disabled accounts, and only after the right password. */
function explainDisabled(event: HookEvent): void {
  try {
    event.next();
  } catch (error) {
    if (!String(error).includes('collection requirements')) throw error;
    refuse(403, 'This account is disabled. An owner of your agency can enable it again.');
  }
}

export const passwords: ServerModule = {
  hooks: [
    { on: 'onRecordUpdateRequest', collections: ['users'], handle: checkOldPassword },
    { on: 'onRecordUpdate', collections: ['users'], handle: followPasswordChange },
    { on: 'onRecordAuthWithPasswordRequest', collections: ['users'], handle: explainDisabled },
    { on: 'onRecordAuthWithOAuth2Request', collections: ['users'], handle: explainDisabled },
  ],
};
