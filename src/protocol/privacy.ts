import { EDITORS, OWNERS, STAFF } from '@/domain/account';
import type { CollectionName } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type {
  Contacts,
  Dossier,
  Duplicates,
  Erased,
  ErasedPeople,
  MergeRequest,
} from '@/domain/privacy/requests';
import type { PendingRewrite } from '@/domain/privacy/rewrite';
import { get, post } from './endpoint';

export const PRIVACY_API = {
  /** Lists the pairs of profiles that may be one person. */
  duplicates: get<void, Duplicates>('duplicates', EDITORS),
  /** Records that two profiles are different people. */
  distinguish: post<{ a: Id; b: Id }, { id: Id }>('duplicates/distinguish', EDITORS),
  /**
   * Merges `twin` into `survivor`. `take` names where the twin wins, such as `city`, `custom.NAME` or
   * `preferences.age`.
   */
  merge: post<MergeRequest, { profile: Id }>('merge', EDITORS),
  /** Gives the id of the row that a merge put in the place of this one, or the same id. */
  successor: post<{ collection: CollectionName; id: Id }, { id: Id }>('merge/successor', EDITORS),
  /** Gives all that is held about a person, and logs that it was given. */
  disclose: post<{ id: Id }, Dossier>('profiles/{id}/disclose', OWNERS),
  /** Erases a person from the tables and the log, and says whether the database file still has to be rewritten. */
  erase: post<{ id: Id }, Erased>('profiles/{id}/erase', OWNERS),
  /** Says how many erasures wait for the database file to be rewritten, and by when that will be done. */
  pendingRewrite: get<void, PendingRewrite>('erased/rewrite', OWNERS),
  /** Rewrites the database file now if an erasure waits for that, while other writes wait. */
  rewrite: post<void, PendingRewrite>('erased/rewrite', OWNERS),
  /** @internal */
  erasedRecords: post<{ ids: readonly Id[] }, { ids: Id[] }>('erased/records', STAFF),
  /** Says which of these refs, emails and phone numbers belong to someone who was erased. */
  erasedPeople: post<{ people: Contacts[] }, ErasedPeople>('erased/people', EDITORS),
};
