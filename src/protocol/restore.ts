import { backupName, type ServerStatus } from '@/domain/system';
import { call, type Client } from './endpoint';
import { SYSTEM_API } from './system';

const POLL_MS = 300;
const LIMIT_MS = 15 * 60_000;

/** The part of an admin's SDK client that a restore needs. */
interface Restorer extends Client {
  backups: { create(name: string): Promise<unknown>; restore(key: string): Promise<unknown> };
}

/** `undo` is the backup of what the restore replaced. */
export type RestoreOutcome = { undo: string } | { failure: string };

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
      const { startedAt = before.startedAt, failedRestore } = await status();
      if (startedAt !== before.startedAt) return { undo };
      if (failedRestore && failedRestore.at !== before.failedRestore?.at) {
        return { failure: `Nothing was restored: ${failedRestore.reason}` };
      }
    } catch (error) {
      // The restored database may not know this admin. Any other error is the server still restarting.
      if ((error as { status?: number }).status === 401) return { undo };
    }
  }
  return { failure: `The server has not come back. What it held before is in the backup ${undo}.` };
}
