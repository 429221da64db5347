// What `matchdeck backup`, `restore` and `user` do with `--data`. Being able to write to the folder is
// the only proof asked for, so these work when every password is lost.
import { MAINTENANCE, type MaintenanceTask } from '@/protocol/system';
import { SERVER } from '@/server/caller';
import { type App, pb, type StoredRecord } from '@/server/pocketbase';
import { selectText } from '@/server/sql';
import { commit } from '@/server/transaction';
import { withLocalBackups } from './localBackups';

function accountFor(app: App, collection: 'users' | '_superusers', email: string, ifNew = {}): StoredRecord {
  const id = selectText(app, `SELECT id FROM ${collection} WHERE email = {:email} COLLATE NOCASE`, { email });
  return id
    ? app.findRecordById(collection, id)
    : new pb.Record(app.findCollectionByNameOrId(collection), { email, ...ifNew });
}

function admit(app: App, task: Extract<MaintenanceTask, { password: string }>): void {
  const account =
    task.kind === 'admin'
      ? accountFor(app, '_superusers', task.email)
      : accountFor(app, 'users', task.email, { role: 'matchmaker' });
  if (task.kind === 'user') {
    account.set('name', task.name ?? account.getString('name'));
    account.set('role', task.role ?? account.getString('role'));
    account.set('disabled', false);
  }
  account.set('verified', true);
  account.setPassword(task.password);
  app.save(account);
}

function perform(app: App, task: MaintenanceTask): void {
  if (task.kind === 'backup') withLocalBackups(app, (context) => app.createBackup(context, task.name));
  else if (task.kind === 'restore') withLocalBackups(app, (context) => app.restoreBackup(context, task.name));
  else commit(app, SERVER, (writer) => admit(writer.app, task));
}

/** A restore ends by starting this same command again, which then finds its task file empty. */
function maintain(taskFile: string): void {
  const task = pb.toString(pb.$os.readFile(taskFile));
  pb.$os.truncate(taskFile, 0);
  try {
    if (task) perform(pb.$app, JSON.parse(task) as MaintenanceTask);
    console.log(MAINTENANCE.outcome);
  } catch (error) {
    console.log(MAINTENANCE.outcome, (error as Error).message);
  }
}

export function registerMaintenance(): void {
  const run = (_: unknown, [taskFile = '']: string[]): void => maintain(taskFile);
  pb.$app.rootCmd.addCommand(new pb.Command({ use: MAINTENANCE.command, run }));
}
