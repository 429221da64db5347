// What `matchdeck backup`, `restore` and `user` do with `--data`. Being able to write to the folder is
// the only proof asked for, so these work when every password is lost.
import { MAINTENANCE, type MaintenanceTask } from '@/protocol/system';
import { trustWithAdminPassword } from '@/server/accounts/passwords';
import { withLocalBackups } from '@/server/backups/localBackups';
import { restoreNotice } from '@/server/backups/restore';
import { checkBackup } from '@/server/backups/trial';
import { SERVER } from '@/server/caller';
import { type App, pb, type StoredRecord } from '@/server/pocketbase';
import { selectText } from '@/server/sql';
import { commit } from '@/server/transaction';
import { OWNER_ONLY } from './disk';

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
  if (task.kind === 'user') trustWithAdminPassword(account);
  app.save(account);
}

function perform(app: App, task: MaintenanceTask): void {
  switch (task.kind) {
    case 'backup':
      return withLocalBackups(app, (context) => app.createBackup(context, task.name));
    case 'unpack':
      return app.restoreBackup(new pb.Context(), task.name);
    case 'check':
      return checkBackup(app);
    case 'finishRestore':
      // Starting has done the work.
      return console.log(MAINTENANCE.notice, restoreNotice(app));
    default:
      commit(app, SERVER, (writer) => admit(writer.app, task));
  }
}

function maintain(taskFile: string): void {
  const task = JSON.parse(pb.toString(pb.$os.readFile(taskFile))) as MaintenanceTask;
  // PocketBase ends unpacking by starting this same command again, which then finds its next task.
  pb.$os.writeFile(taskFile, JSON.stringify({ kind: 'check' } satisfies MaintenanceTask), OWNER_ONLY);
  try {
    perform(pb.$app, task);
    console.log(MAINTENANCE.outcome);
  } catch (error) {
    console.log(MAINTENANCE.outcome, (error as Error).message.replace(/\s+/g, ' '));
  }
}

export function registerMaintenance(): void {
  const run = (_: unknown, [taskFile = '']: string[]): void => maintain(taskFile);
  pb.$app.rootCmd.addCommand(new pb.Command({ use: MAINTENANCE.command, run }));
}
