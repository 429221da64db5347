// What the command and the server both know about a data folder.
import { ERASURE_LIST } from '@/domain/privacy/requests';

export const BACKUPS_FOLDER = 'backups';

export const WITHDRAWAL_LIST = 'withdrawals.json';

/** What a restore must not undo. Each is in the data folder, with a copy beside the backups. */
export const LASTING_LISTS = [ERASURE_LIST, WITHDRAWAL_LIST];

/** The steps of a restore, as paths in the data folder. After a crash they tell how far it got. */
export const RESTORE_PATHS = {
  root: '.restore',
  /** The backup, unpacked and checked. From here on the restore will be finished. */
  incoming: '.restore/incoming',
  /** What the backup replaced. It stays until the server has run its `afterRestore` steps. */
  replaced: '.restore/replaced',
  listsInBackup: '.restore/lists-in-backup',
  listsBesideBackup: '.restore/lists-beside-backup',
} as const;
