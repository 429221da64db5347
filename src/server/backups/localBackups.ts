import { backupName } from '@/domain/system';
import { type App, pb } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';

/** Uses the data folder's own `backups`, so that starting and recovering never depend on reaching S3. */
export function withLocalBackups(app: App, work: (context: object) => void): void {
  const { s3 } = app.settings().backups;
  const { enabled } = s3;
  s3.enabled = false;
  try {
    work(new pb.Context());
  } finally {
    s3.enabled = enabled;
  }
}

export const appliedMigrations = (app: App): string[] =>
  selectColumn(app, `SELECT file FROM _migrations WHERE file GLOB '*.js'`);

export const shippedMigrations = (): string[] =>
  Array.from(pb.$os.readDir(`${pb.__hooks}/../migrations`), (entry) => entry.name()).filter((file) =>
    file.endsWith('.js'),
  );

/** If the backup fails, so does the start, and the folder stays as the older version left it. */
export function backUpBeforeMigrating(app: App): void {
  const applied = appliedMigrations(app);
  const isNewFolder = applied.length === 0;
  if (isNewFolder || shippedMigrations().every((file) => applied.includes(file))) return;
  const name = backupName('before_migration', Date.now());
  withLocalBackups(app, (context) => app.createBackup(context, name));
  console.log(`This version changes the database. What it held before is in backups/${name}.`);
}
