import type PocketBase from 'pocketbase';
import type { AnyRow } from '@/domain/collections';
import type { Failure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import { filesIn } from '@/domain/outbox';
import { MINUTE_MS } from '@/domain/time';
import type { Write } from '@/domain/write';
import { isTransient, toFailure } from '@/gateway/client';
import { EXPECTED_KEY, WRITE_ID_HEADER } from '@/protocol/log';
import { REALTIME } from '@/protocol/constants';
import type { Delivery } from './outbox';
import { meetRivalAnswer } from './rivalAnswer';
import { successorOf } from './successor';

const UPLOAD_TIMEOUT_MS = 3 * MINUTE_MS;

/** A write that breaks the server this often in a row would otherwise hold up the rest for good. */
const SERVER_ERRORS_ALLOWED = 3;

function request(client: PocketBase, write: Write): Promise<unknown> {
  const signal = AbortSignal.timeout(
    filesIn(write).length > 0 ? UPLOAD_TIMEOUT_MS : REALTIME.connectTimeoutMs,
  );
  const options = { headers: { [WRITE_ID_HEADER]: write.id }, signal };
  if (write.kind === 'action')
    return client.send(write.path, { ...options, method: 'POST', body: write.values });
  const records = client.collection(write.collection);
  switch (write.kind) {
    case 'create':
      return records.create({ ...write.values, id: write.record }, options);
    case 'update':
      return records.update(write.record, { ...write.values, [EXPECTED_KEY]: write.expected }, options);
    case 'delete':
      return records.delete(write.record, options);
  }
}

/** Sends one of `owner`'s writes and says what became of it. Safe to call again with the same write. */
export function outboxSender(client: PocketBase, owner: Id): (write: Write) => Promise<Delivery> {
  let serverErrors = 0;

  /**
   * PocketBase takes a dead token for a guest, and answers 404 both for a row that has gone and for one that
   * may not be touched. A list request tells these apart: for a dead token it fails, which pauses the queue.
   */
  async function judge(write: Write, refusal: Failure): Promise<Delivery> {
    const [collection, id] = write.kind === 'delete' ? [write.collection, write.record] : ['users', owner];
    const options = {
      filter: `id = "${id}"`,
      fields: 'id',
      signal: AbortSignal.timeout(REALTIME.connectTimeoutMs),
    };
    const { items } = await client.collection(collection).getList(1, 1, options);
    if (client.authStore.record?.id !== owner) return 'later';
    // Already gone, perhaps by this very write before its reply was lost.
    if (write.kind === 'delete' && items.length === 0) return {};
    if (write.kind === 'update' && refusal.status === 404) {
      const record = await successorOf(client, write.collection, write.record);
      if (record !== write.record) return deliverMoved({ ...write, record });
    }
    return (await meetRivalAnswer(client, write, refusal)) ?? { refusal };
  }

  async function deliverMoved(write: Write): Promise<Delivery> {
    const delivery = await deliver(write);
    return delivery !== 'later' && 'refusal' in delivery ? { toReview: write, ...delivery } : delivery;
  }

  async function deliver(write: Write): Promise<Delivery> {
    if (client.authStore.record?.id !== owner) return 'later';
    try {
      const reply = await request(client, write);
      serverErrors = 0;
      return write.kind === 'create' || write.kind === 'update' ? { row: reply as AnyRow } : {};
    } catch (error) {
      const failure = toFailure(error);
      serverErrors = failure.status === 500 ? serverErrors + 1 : 0;
      const hopeless = serverErrors >= SERVER_ERRORS_ALLOWED;
      if (hopeless) serverErrors = 0;
      if (failure.status === 401 || (isTransient(failure) && !hopeless)) return 'later';
      return judge(write, failure).catch(() => 'later' as const);
    }
  }

  return deliver;
}
