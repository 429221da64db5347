import type PocketBase from 'pocketbase';
import type { AnyRow } from '@/domain/collections';
import type { Failure } from '@/domain/failure';
import { is } from '@/domain/query';
import { CONFLICT, type Write } from '@/domain/write';
import { REALTIME } from '@/protocol/constants';
import { toFilter } from '@/protocol/lists';
import type { Delivery } from './outbox';
import { successorOf } from './successor';

const ANSWERED_OTHERWISE = 'Another answer was recorded meanwhile.';

/**
 * Two people have one swipe each way, so a new one is refused if a colleague was first. The same answer needs
 * nothing more. Another one is a conflict, as if both had edited the same swipe. Undefined for any other refusal.
 */
export async function meetRivalAnswer(
  client: PocketBase,
  write: Write,
  refusal: Failure,
): Promise<Delivery | undefined> {
  if (write.kind !== 'create' || write.collection !== 'swipes') return undefined;
  if (refusal.response.data?.target?.code !== 'validation_not_unique') return undefined;
  const { decision } = write.values;
  const swiper = await successorOf(client, 'profiles', String(write.values.swiper));
  const target = await successorOf(client, 'profiles', String(write.values.target));
  const { items } = await client.collection<AnyRow>('swipes').getList(1, 1, {
    filter: toFilter([is('swiper', swiper), is('target', target)]),
    skipTotal: true,
    signal: AbortSignal.timeout(REALTIME.connectTimeoutMs),
  });
  const [rival] = items;
  if (!rival) return undefined;
  if (rival.decision === decision) return { row: rival };
  const message = ANSWERED_OTHERWISE;
  const data = { decision: { code: CONFLICT, message, params: { current: rival.decision } } };
  return {
    refusal: { ...refusal, status: 409, message, response: { message, data } },
    toReview: {
      ...write,
      kind: 'update',
      record: rival.id,
      values: { reason: '', ...write.values },
      expected: {},
    },
  };
}
