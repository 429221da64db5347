// A client that loses a reply sends the write again. A receipt, committed with the write, makes that harmless.
import { DAY_MS, toInstant } from '@/domain/time';
import { WRITE_ID_HEADER } from '@/protocol/log';
import type { Caller } from '@/server/caller';
import { sendJsonText } from '@/server/http';
import type { ServerModule } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { execute, NOW, selectText } from '@/server/sql';
import { commit } from '@/server/transaction';

/** Longer than a tablet stays offline between a write and its repeat. */
const KEPT_DAYS = 90;
const LONGEST_KEY = 100;

/** Empty when the write has no id. It asks nothing of `requestInfo`, which fails once the body has been read. */
export function receiptKey(event: RequestEvent, caller: Caller): string {
  const writeId = event.request.header.get(WRITE_ID_HEADER);
  if (writeId.length > LONGEST_KEY)
    refuse(400, `${WRITE_ID_HEADER} must be at most ${LONGEST_KEY} characters.`);
  return writeId && `${caller.id}/${writeId}`;
}

/** What was kept when this write was applied; empty when it has not been. */
export const findReceipt = (transaction: App, key: string): string =>
  key && selectText(transaction, 'SELECT result FROM _receipts WHERE key = {:key}', { key });

/** `result` outlives an erasure, so it holds ids and counts only. */
export function keepReceipt(transaction: App, key: string, result: string): void {
  if (key) execute(transaction, `INSERT INTO _receipts VALUES ({:key}, {:result}, ${NOW})`, { key, result });
}

/** The whole of a route that writes: commits `work` once for each write id, and answers with its result. */
export function commitOnce(
  event: RequestEvent,
  caller: Caller,
  work: (transaction: App) => object,
  batch?: string,
): void {
  const key = receiptKey(event, caller);
  const reply = commit(event.app, { actor: caller.id, batch }, (transaction) => {
    const earlier = findReceipt(transaction, key);
    if (earlier) return earlier;
    const result = JSON.stringify(work(transaction));
    keepReceipt(transaction, key, result);
    return result;
  });
  sendJsonText(event, reply);
}

export const receipts: ServerModule = {
  jobs: [
    {
      name: 'forgetOldReceipts',
      schedule: '17 3 * * *',
      run: (app) =>
        execute(app, 'DELETE FROM _receipts WHERE at < {:oldest}', {
          oldest: toInstant(Date.now() - KEPT_DAYS * DAY_MS),
        }),
    },
  ],
};
