import { refuse } from '@/server/refusals';
import { causeOf, reportingFullDisk } from '@/server/transaction';

/** PocketBase says only that it failed, and keeps the cause for its log. */
export function explainingFailedBackup(create: () => void): void {
  try {
    reportingFullDisk(create);
  } catch (error) {
    if (!String(error).includes('Failed to create backup')) throw error;
    refuse(400, `No backup was made: ${causeOf(error)}`);
  }
}
