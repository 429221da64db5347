import type { Id } from '@/domain/ids';
import { pb } from '@/server/pocketbase';

/** The batch of the events that undo an import. */
export const undoBatchOf = (id: Id): Id => pb.$security.sha256(`undo ${id}`).slice(0, 15);
