import type PocketBase from 'pocketbase';
import type { CollectionName } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { isTransient, toFailure } from '@/gateway/client';
import { call } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';

/** The row that a merge has put in this one's place. Otherwise, and for a role that may not ask, the same id. */
export const successorOf = (client: PocketBase, collection: CollectionName, id: Id): Promise<Id> =>
  call(client, PRIVACY_API.successor, { collection, id }).then(
    (successor) => successor.id,
    (error: unknown) => (isTransient(toFailure(error)) ? Promise.reject(toFailure(error)) : id),
  );
