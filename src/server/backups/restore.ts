// The server's two ends of a restore. Between them the command stops it and swaps the files.
import type { ServerStatus } from '@/domain/system';
import { BACKUPS_FOLDER, RESTORE_PATHS } from '@/protocol/dataFolder';
import { RESTORE_PREPARED } from '@/protocol/startup';
import type { ServerModule } from '@/server/module';
import { type App, type HookEvent, pb } from '@/server/pocketbase';
import { exists, OWNER_ONLY_FOLDER } from '@/server/system/disk';
import { runErrand } from '@/server/system/errands';
import { withBackups } from './lastingLists';

const FAILED_RESTORE = 'matchdeck.failedRestore';
const NOTICE = 'matchdeck.restoreNotice';

export interface BackupEvent extends HookEvent {
  name: string;
  exclude: string[];
}

const workFolder = (app: App): string => `${app.dataDir()}/${RESTORE_PATHS.root}`;

function download(app: App, key: string): string {
  pb.$os.mkdirAll(workFolder(app), OWNER_ONLY_FOLDER);
  const folder = pb.$os.openRoot(workFolder(app));
  const file = folder.create('download.zip');
  try {
    withBackups(app, (bucket) => bucket.getReader(key).writeTo(file));
  } finally {
    file.close();
    folder.close();
  }
  return `${workFolder(app)}/download.zip`;
}

/** In the place of PocketBase's restore, which replaces the data with whatever the zip holds. */
export function beginRestore({ app, name }: BackupEvent): void {
  const folder = app.dataDir();
  if (exists(`${folder}/${RESTORE_PATHS.incoming}`)) throw new Error('Another restore is about to finish.');
  try {
    const zip = app.settings().backups.s3.enabled
      ? download(app, name)
      : `${folder}/${BACKUPS_FOLDER}/${name}`;
    runErrand('prepareRestore', folder, zip);
  } catch (error) {
    app.store().set(FAILED_RESTORE, JSON.stringify({ at: Date.now(), reason: (error as Error).message }));
    pb.$os.removeAll(workFolder(app));
    throw error;
  }
}

export const askForRestart = (): void => console.log(RESTORE_PREPARED);

export const failedRestore = (app: App): ServerStatus['failedRestore'] =>
  JSON.parse((app.store().get(FAILED_RESTORE) as string | null) ?? 'null') as ServerStatus['failedRestore'];

/** True from the swap until every `afterRestore` step has run. */
export const isFreshlyRestored = (app: App): boolean => exists(`${app.dataDir()}/${RESTORE_PATHS.replaced}`);

export function finishRestore(app: App, modules: readonly ServerModule[]): void {
  if (!isFreshlyRestored(app)) return;
  for (const module of modules) module.afterRestore?.(app);
  if (restoreNotice(app)) console.log(restoreNotice(app));
  // The mark goes first, so that the steps never run again with half of the lists.
  pb.$os.removeAll(`${app.dataDir()}/${RESTORE_PATHS.replaced}`);
  pb.$os.removeAll(workFolder(app));
}

export const restoreNotice = (app: App): string => (app.store().get(NOTICE) as string | null) ?? '';

export const addRestoreNotice = (app: App, sentence: string): void =>
  app.store().set(NOTICE, `${restoreNotice(app)} ${sentence}`.trim());
