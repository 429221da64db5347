import { EDITORS, OWNERS, STAFF } from '@/domain/account';
import type { CollectionName } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { Contacts, Dossier, Duplicates, ErasedPeople, MergeRequest } from '@/domain/privacy/requests';
import { get, post } from './endpoint';

export const PRIVACY_API = {
  duplicates: get<void, Duplicates>('duplicates', EDITORS),
  distinguish: post<{ a: Id; b: Id }, { id: Id }>('duplicates/distinguish', EDITORS),
  merge: post<MergeRequest, { profile: Id }>('merge', EDITORS),
  successor: post<{ collection: CollectionName; id: Id }, { id: Id }>('merge/successor', EDITORS),
  disclose: post<{ id: Id }, Dossier>('profiles/{id}/disclose', OWNERS),
  erase: post<{ id: Id }, { erased: Id }>('profiles/{id}/erase', OWNERS),
  erasedRecords: post<{ ids: readonly Id[] }, { ids: Id[] }>('erased/records', STAFF),
  erasedPeople: post<{ people: Contacts[] }, ErasedPeople>('erased/people', EDITORS),
};
