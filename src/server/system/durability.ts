// A tablet drops its copy of a write once the server has answered, so by then the write must be on the disk.
import type { ServerModule } from '@/server/module';
import { clockShiftMs } from '@/server/now';
import type { App, RecordEvent } from '@/server/pocketbase';
import { poolsOf } from '@/server/prepared';
import { execute } from '@/server/sql';
import { syncToDisk } from './disk';

/** By collection. */
export const FILE_FIELDS: Record<string, string> = {
  agency: 'logo',
  applications: 'photos',
  profiles: 'photos',
  sales: 'contract',
  users: 'avatar',
};

/** Nothing is lost with the past that the demo makes up, so that is not waited for. */
const isMadeUp = (): boolean => clockShiftMs() < 0;

/** The setting belongs to the writer's one connection, which PocketBase would close when it is idle. */
function syncEveryCommit(app: App): void {
  poolsOf(app).nonconcurrentDB().db().setConnMaxIdleTime(0);
  execute(app, `PRAGMA synchronous = ${isMadeUp() ? 'NORMAL' : 'FULL'}`);
}

function syncUploads(event: RecordEvent): void {
  const { app, record } = event;
  const uploads = record.getUnsavedFiles(FILE_FIELDS[record.collection().name] ?? '');
  event.next();
  if (app.settings().s3.enabled || isMadeUp()) return;
  for (const { name } of Array.from(uploads))
    syncToDisk(app.dataDir(), `storage/${record.baseFilesPath()}/${name}`);
}

export const durability: ServerModule = {
  hooks: (['onRecordCreate', 'onRecordUpdate'] as const).map((on) => ({
    on,
    collections: Object.keys(FILE_FIELDS),
    handle: syncUploads,
  })),
  // Go replaces a connection whose query it had to interrupt.
  jobs: [{ name: 'syncEveryCommit', schedule: '* * * * *', run: syncEveryCommit }],
  start: syncEveryCommit,
};
