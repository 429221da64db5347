// A client that loses a reply sends the write again. A receipt, committed with the write, makes that harmless.
import { DAY_MS, toInstant } from '@/domain/time';
import { WRITE_ID_HEADER } from '@/protocol/log';
import type { Caller } from '@/server/caller';
import { bodyText } from '@/server/http';
import { nowMs } from '@/server/now';
import { type App, pb, type RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { execute, NOW, selectJson } from '@/server/sql';

/** Longer than a tablet stays offline between a write and its repeat. */
const KEPT_DAYS = 90;
const LONGEST_KEY = 100;

/** Enough to tell one request from another, and too little to confirm a guess at what an erased one said. */
const DIGEST_LENGTH = 5;

/** Both are empty when the write has no `Idempotency-Key`. */
export interface Receipt {
  key: string;
  /** A digest of the request. */
  request: string;
}

/** A form's text differs each time that it is sent, by the random line between its parts. */
function contentOf(event: RequestEvent): string {
  const { request } = event;
  if (!request.header.get('Content-Type').includes('form')) return bodyText(event);
  const files = request.multipartForm?.file ?? {};
  const sizes = Object.keys(files)
    .sort()
    .map((field) => Array.from(files[field] ?? [], ({ size }) => size));
  return pb.toString(request.postForm) + JSON.stringify(sizes);
}

export function receiptFor(event: RequestEvent, caller: Caller): Receipt {
  const { header, method, url } = event.request;
  const writeId = header.get(WRITE_ID_HEADER);
  if (!writeId) return { key: '', request: '' };
  if (writeId.length > LONGEST_KEY)
    refuse(400, `${WRITE_ID_HEADER} must be at most ${LONGEST_KEY} characters.`);
  const request = pb.$security.sha256(`${method} ${url.path} ${contentOf(event)}`).slice(0, DIGEST_LENGTH);
  return { key: `${caller.id}/${writeId}`, request };
}

/** What was kept when this write was applied; empty when it has not been. */
export function findReceipt(app: App, { key, request }: Receipt): string {
  const query = 'SELECT json_array(request, result) FROM _receipts WHERE key = {:key}';
  const [answered, result = ''] = (key && selectJson<string[]>(app, query, { key })) || [];
  if (answered && answered !== request)
    refuse(422, `This ${WRITE_ID_HEADER} was used for another request. Give each write a key of its own.`);
  return result;
}

export function keepReceipt(transaction: App, { key, request }: Receipt, result: string): void {
  const sql = `INSERT INTO _receipts (key, request, result, at) VALUES ({:key}, {:request}, {:result}, ${NOW})`;
  if (key) execute(transaction, sql, { key, request, result });
}

/** For a write that keeps its receipt without looking first: a repeat fails on it, and then gets it. */
export function receiptIfRepeated(app: App, receipt: Receipt, write: () => void): string {
  try {
    write();
    return '';
  } catch (error) {
    const result = findReceipt(app, receipt);
    if (!result) throw error;
    return result;
  }
}

export const forgetOldReceipts = (app: App): void =>
  void execute(app, 'DELETE FROM _receipts WHERE at < {:oldest}', {
    oldest: toInstant(nowMs() - KEPT_DAYS * DAY_MS),
  });
