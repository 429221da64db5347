import { newId } from '@/domain/ids';
import type { Intent } from '@/domain/write';
import { api } from '@/store/api';
import type { WriteOutcome } from '@/store/ports';

/** `useSubmit` with the state of a request, for a `RequestForm`. */
export const { useWriteMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    write: build.mutation<WriteOutcome, Intent & { label: string }>({
      query: (intent) => (gateway) => gateway.write({ ...intent, id: newId() }),
    }),
  }),
});
