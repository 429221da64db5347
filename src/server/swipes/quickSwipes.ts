// Swipes come by the thousand, and every writer waits for the one before. So a new swipe is checked before its
// turn, and stored by one statement that is compiled once: a row offered to `_new_swipes`, whose trigger stores
// the swipe with its actor and receipt, and keeps nothing.
import type { Caller } from '@/server/caller';
import type { ServerModule } from '@/server/module';
import { clockShiftSql } from '@/server/now';
import { type App, type Field, type HookEvent, pb, type StoredRecord } from '@/server/pocketbase';
import { executePrepared } from '@/server/prepared';
import { NOW } from '@/server/sql';
import { continueWriting } from '@/server/transaction';
import { keepReceipt, type Receipt } from '@/server/writes/receipts';

/** Not a field, so no request can set it and no reply shows it. */
const MARK = '@quickly';

/** An answer to a suggestion may use a credit, which takes a whole transaction. */
const NEEDS_RULES = 'This swipe answers a suggestion.';

const sent = (column: string): string => `NEW.swipe ->> '$."${column}"'`;

function storeSql(app: App): string {
  const fields = Array.from(app.findCollectionByNameOrId('swipes').fields);
  const valueOf = (field: Field): string =>
    field.type() === 'json' ? `nullif(NEW.swipe -> '$."${field.getName()}"', 'null')` : sent(field.getName());
  const [swiper, target] = [sent('swiper'), sent('target')];
  return `BEFORE INSERT ON _new_swipes BEGIN
    SELECT RAISE(ABORT, 'One of the two was deleted meanwhile.')
      WHERE (SELECT count(*) FROM profiles WHERE id IN (${swiper}, ${target})) != 2;
    SELECT RAISE(ABORT, '${NEEDS_RULES}') FROM suggestions
      WHERE profile = ${swiper} AND candidate = ${target} OR profile = ${target} AND candidate = ${swiper};
    UPDATE _log_context SET actor = ${sent('enteredBy')}, clockShift = NEW.clockShift;
    INSERT INTO _receipts (key, request, result, at)
      SELECT NEW.receiptKey, NEW.request, json_object('id', ${sent('id')}), ${NOW} WHERE NEW.receiptKey != '';
    INSERT INTO swipes (${fields.map((field) => `"${field.getName()}"`).join(', ')}) VALUES (${fields.map(valueOf).join(', ')});
    UPDATE _log_context SET actor = '';
    SELECT RAISE(IGNORE);
  END`;
}

export const storeQuickly = (swipe: StoredRecord, caller: Caller, receipt: Receipt): void =>
  swipe.set(MARK, JSON.stringify([caller, receipt]));

const OFFER = 'INSERT INTO _new_swipes (swipe, receiptKey, request, clockShift) VALUES (?, ?, ?, ?)';

/** Only PocketBase's last step is replaced: its rules, validation and hooks have all run by now. */
function insert(event: HookEvent & { model: StoredRecord }): void {
  const { app, model } = event;
  const mark = model.get(MARK);
  if (typeof mark !== 'string') return event.next();
  const [caller, receipt] = JSON.parse(mark) as [Caller, Receipt];
  try {
    executePrepared(app, OFFER, [
      pb.toString(model.dbExport(app)),
      receipt.key,
      receipt.request,
      clockShiftSql(),
    ]);
  } catch (error) {
    if (!String(error).includes(NEEDS_RULES)) throw error;
    continueWriting(event, caller, (writer) => {
      keepReceipt(writer.app, receipt, JSON.stringify({ id: model.id }));
      event.next();
    });
  }
}

export const quickSwipes: ServerModule = {
  triggers: (app) => ({ new_swipes: storeSql(app) }),
  hooks: [{ on: 'onModelCreateExecute', collections: ['swipes'], handle: insert }],
};
