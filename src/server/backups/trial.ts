// A backup is first restored into a folder of its own, where nothing but these checks runs.
import { ENV } from '@/protocol/startup';
import { type App, pb } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';
import { appliedMigrations, shippedMigrations } from './localBackups';

export const isTrial = (): boolean => pb.$os.getenv(ENV.trial) === '1';

export function checkBackup(app: App): void {
  const [verdict] = selectColumn<string>(app, 'SELECT * FROM pragma_quick_check LIMIT 1');
  if (verdict !== 'ok') throw new Error(`its database is damaged: ${verdict}`);
  const [applied, shipped] = [appliedMigrations(app), shippedMigrations()];
  if (!applied.some((file) => shipped.includes(file))) throw new Error('it holds no Matchdeck agency');
  if (!applied.every((file) => shipped.includes(file))) throw new Error('a newer Matchdeck made it');
  app.runAppMigrations();
}
