import { backupName, SAFETY_BACKUP_DAYS } from '@/domain/system';
import { DAY_MS, MINUTE_MS } from '@/domain/time';
import { BACKUPS_FOLDER, RESTORE_PATHS } from '@/protocol/dataFolder';
import type { ServerModule } from '@/server/module';
import { nowMs } from '@/server/now';
import { type App, type HookEvent, pb } from '@/server/pocketbase';
import { sweepContents } from '@/server/privacy/sweep';
import { exists, syncToDisk } from '@/server/system/disk';
import {
  applyLists,
  copyErasuresBesideBackups,
  copyListsToBucket,
  updateLists,
  updateListsIfStale,
} from './keepLists';
import { withBackups } from './lastingLists';
import { appliedMigrations, shippedMigrations } from './localBackups';
import { askForRestart, type BackupEvent, beginRestore, isFreshlyRestored } from './restore';
import { isTrial } from './trial';

const LAST_SAFETY_BACKUP = 'matchdeck.lastSafetyBackup';
const BEFORE_RESTORE = 'before_restore';
const SAFETY_BACKUP = /^before_(restore|migration)_[\d_]+\.zip$/;

/** The list of withdrawals is read only off a database that is migrated, and has had the list applied. */
const isSettled = (app: App): boolean =>
  !isTrial() && !isFreshlyRestored(app) && appliedMigrations(app).length >= shippedMigrations().length;

/** A full disk or an absent bucket must not stop the work at hand. The job tries again. */
function trying(app: App, ...steps: ((app: App) => void)[]): void {
  try {
    if (isSettled(app)) for (const step of steps) step(app);
  } catch (error) {
    app.logger().error('The lists beside the backups are out of date', 'error', String(error));
  }
}

const keepLists = (app: App): void => trying(app, updateListsIfStale, copyListsToBucket);

function backUp(event: BackupEvent): void {
  const { app } = event;
  trying(app, updateLists, copyListsToBucket);
  // A backup copies no unused space, so it need not wait for a rewrite. If this fails, so must the backup.
  if (isSettled(app)) sweepContents(app);
  event.exclude = [...Array.from(event.exclude), RESTORE_PATHS.root];
  event.next();
  if (!app.settings().backups.s3.enabled) syncToDisk(`${app.dataDir()}/${BACKUPS_FOLDER}`, event.name);
  if (event.name.startsWith(BEFORE_RESTORE)) app.store().set(LAST_SAFETY_BACKUP, Date.now());
}

/** Our own screen and command have just made one, since they tell its name. Other callers have not. */
function backUpUnlessJustDone({ app, name }: BackupEvent): void {
  const store = app.store();
  if (Number(store.get(LAST_SAFETY_BACKUP)) > Date.now() - MINUTE_MS) return;
  // PocketBase allows one backup or restore at a time, by this key.
  store.remove('@activeBackup');
  app.createBackup(new pb.Context(), backupName(BEFORE_RESTORE, Date.now()));
  store.set('@activeBackup', name);
}

function restore(event: BackupEvent): void {
  if (isTrial()) return event.next();
  backUpUnlessJustDone(event);
  beginRestore(event);
  trying(event.app, updateLists);
  askForRestart();
}

/** They hold people who have been erased since, and nobody asked for them. */
function expireSafetyBackups(app: App): void {
  const oldest = nowMs() - SAFETY_BACKUP_DAYS * DAY_MS;
  const folder = `${app.dataDir()}/${BACKUPS_FOLDER}`;
  // Some are in the folder even when the others go to S3.
  for (const entry of exists(folder) ? Array.from(pb.$os.readDir(folder)) : []) {
    const file = `${folder}/${entry.name()}`;
    if (SAFETY_BACKUP.test(entry.name()) && pb.$os.stat(file).modTime().unixMilli() < oldest)
      for (const part of [file, `${file}.attrs`]) pb.$os.removeAll(part);
  }
  if (!app.settings().backups.s3.enabled) return;
  withBackups(app, (bucket) => {
    for (const { key, modTime } of Array.from(bucket.list('before_')))
      if (SAFETY_BACKUP.test(key) && modTime.unixMilli() < oldest) bucket.delete(key);
  });
}

export default {
  hooks: [
    { on: 'onBackupCreate', handle: backUp },
    { on: 'onBackupRestore', handle: restore },
    {
      on: 'onRecordAfterCreateSuccess',
      collections: ['erasures'],
      handle(event: HookEvent) {
        event.next();
        trying(event.app, copyListsToBucket);
      },
    },
    {
      on: 'onTerminate',
      handle(event: HookEvent) {
        trying(event.app, updateLists);
        event.next();
      },
    },
  ],
  jobs: [
    { name: 'keepLists', schedule: '*/5 * * * *', run: keepLists },
    { name: 'expireSafetyBackups', schedule: '41 * * * *', run: expireSafetyBackups },
  ],
  afterRestore: applyLists,
  start: (app) => trying(app, copyErasuresBesideBackups),
} satisfies ServerModule;
