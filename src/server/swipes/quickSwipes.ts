// Swipes come by the thousand, and every writer waits for the one before. So a new swipe is checked before its
// turn, and stored by one statement that is compiled once: a row offered to `_new_swipes`, whose trigger does
// what `recordWrites` does in a transaction, and keeps nothing.
import type { ServerModule } from '@/server/module';
import { type HookEvent, pb, type StoredRecord } from '@/server/pocketbase';
import { executePrepared } from '@/server/prepared';
import { NOW } from '@/server/sql';

const COLUMNS = ['id', 'created', 'swiper', 'target', 'decision', 'at', 'reason', 'source', 'enteredBy'];

/** Not a field, so no request can set it and no reply shows it. */
const RECEIPT_KEY = '@receiptKey';

const sent = (column: string): string => `NEW.swipe ->> '${column}'`;

const STORE = `BEFORE INSERT ON _new_swipes BEGIN
  SELECT RAISE(ABORT, 'One of the two was deleted meanwhile.')
    WHERE (SELECT count(*) FROM profiles WHERE id IN (${sent('swiper')}, ${sent('target')})) != 2;
  INSERT INTO _receipts SELECT NEW.receiptKey, json_object('id', ${sent('id')}), ${NOW} WHERE NEW.receiptKey != '';
  UPDATE _log_context SET actor = ${sent('enteredBy')};
  INSERT INTO swipes (${COLUMNS.join(', ')}) VALUES (${COLUMNS.map(sent).join(', ')});
  UPDATE _log_context SET actor = '';
  SELECT RAISE(IGNORE);
END`;

/** Declines once an admin has added a field, which the trigger would lose. */
export function offerQuickWay(swipe: StoredRecord, receiptKey: string): boolean {
  if (swipe.collection().fields.length !== COLUMNS.length) return false;
  swipe.set(RECEIPT_KEY, receiptKey);
  return true;
}

/** Only PocketBase's last step is replaced: its rules, validation and hooks have all run by now. */
function insert(event: HookEvent & { model: StoredRecord }): void {
  const { model } = event;
  const receiptKey = model.get(RECEIPT_KEY);
  if (typeof receiptKey !== 'string') return event.next();
  executePrepared(event.app, 'INSERT INTO _new_swipes VALUES (?, ?)', [pb.toString(model), receiptKey]);
}

export const quickSwipes: ServerModule = {
  triggers: () => ({ new_swipes: STORE }),
  hooks: [{ on: 'onModelCreateExecute', collections: ['swipes'], handle: insert }],
};
