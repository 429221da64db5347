import type PocketBase from 'pocketbase';
import type { Write } from '@/domain/write';
import { EXPECTED_KEY, WRITE_ID_HEADER } from '@/protocol/api';
import { toFailure } from './client';

function request(client: PocketBase, write: Write, signal?: AbortSignal): Promise<unknown> {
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

/** Safe to call again with the same write. Rejects with a `Failure`. */
export async function sendWrite(client: PocketBase, write: Write, signal?: AbortSignal): Promise<void> {
  try {
    await request(client, write, signal);
  } catch (error) {
    const failure = toFailure(error);
    // Already gone, perhaps by this very write before its reply was lost.
    if (write.kind !== 'delete' || failure.status !== 404) throw failure;
  }
}
