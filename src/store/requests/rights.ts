import type { Id } from '@/domain/ids';
import { type Dossier, type Duplicates, pathFor, RIGHTS_API } from '@/domain/privacy/requests';
import { api } from '@/store/api';

export const { useDuplicatesQuery, useDiscloseMutation, useEraseMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    duplicates: build.query<Duplicates, void>({
      query: () => ({ path: RIGHTS_API.duplicates }),
      keepUnusedDataFor: 0,
    }),
    disclose: build.mutation<Dossier, Id>({
      query: (profile) => ({ path: pathFor('disclose', profile), method: 'POST' }),
    }),
    // Not through the outbox: the owner needs to hear that it is done, and a late one could not be called back.
    erase: build.mutation<unknown, Id>({
      query: (profile) => ({ path: pathFor('erase', profile), method: 'POST' }),
    }),
  }),
});
