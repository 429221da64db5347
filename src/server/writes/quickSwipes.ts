import type { ServerModule } from '@/server/module';
import { type App, type HookEvent, pb, type StoredRecord } from '@/server/pocketbase';
import { executePrepared, prepareWrite } from '@/server/prepared';

const COLUMNS = ['id', 'created', 'swiper', 'target', 'decision', 'at', 'reason', 'source', 'enteredBy'];

const INSERT = `INSERT INTO swipes (${COLUMNS.join(', ')}) VALUES (${COLUMNS.map((column) => `?1 ->> '${column}'`).join(', ')})`;

/** Only PocketBase's last step is replaced: its rules, validation and hooks have all run by now. */
function insert(event: HookEvent & { model: StoredRecord }): void {
  const { app, model } = event;
  const hasNoAddedField = model.collection().fields.length === COLUMNS.length;
  if (!hasNoAddedField || !executePrepared(app, INSERT, [pb.toString(model)])) event.next();
}

/** Stores a single swipe with a statement that is compiled once, triggers and all. */
export const quickSwipes: ServerModule = {
  start: (app: App) => prepareWrite(app, INSERT),
  hooks: [{ on: 'onModelCreateExecute', collections: ['swipes'], handle: insert }],
};
