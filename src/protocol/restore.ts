import { backupName, type Restored, type ServerStatus } from '@/domain/system';
import { call, type Client } from './endpoint';
import { SYSTEM_API } from './system';

const POLL_MS = 300;
const LIMIT_MS = 60 * 60_000;

/** The server's own notice is for admins, and the restored database does not know this one. */
const FROM_ANOTHER_SERVER =
  'The backup is from another server, so sign in with its accounts. Erasures, withdrawals of consent and ' +
  'ended access since it was made are undone, unless that server’s lists were beside the backups. ' +
  'Health says which.';

/** The part of an admin's SDK client that a restore needs. */
interface Restorer extends Client {
  backups: { create(name: string): Promise<unknown>; restore(key: string): Promise<unknown> };
}

export type RestoreOutcome = Restored | { failure: string };

/** Backs up what is there, restores `key`, and waits for the server to come back. */
export async function restoreBackup(client: Restorer, key: string): Promise<RestoreOutcome> {
  const status = (): Promise<ServerStatus> => call(client, SYSTEM_API.status, undefined);
  const before = await status();
  const undo = backupName('before_restore', Date.now());
  await client.backups.create(undo);
  await client.backups.restore(key);
  for (const deadline = Date.now() + LIMIT_MS; Date.now() < deadline;) {
    await new Promise((elapsed) => setTimeout(elapsed, POLL_MS));
    try {
      const { startedAt = before.startedAt, failedRestore, restoreNotice } = await status();
      if (startedAt !== before.startedAt) return { undo, notice: restoreNotice };
      if (failedRestore && failedRestore.at !== before.failedRestore?.at) {
        return { failure: `Nothing was restored: ${failedRestore.reason}` };
      }
    } catch (error) {
      // The restored database may not know this admin. Any other error is the server still restarting.
      if ((error as { status?: number }).status === 401) return { undo, notice: FROM_ANOTHER_SERVER };
    }
  }
  return { failure: `The server has not come back. What it held before is in the backup ${undo}.` };
}
