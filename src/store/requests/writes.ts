import type { Intent } from '@/domain/write';
import { api } from '@/store/api';
import type { WriteOutcome } from '@/store/ports';
import { sendWrite } from '@/store/writes';

/** `useSubmit` with the state of a request, for a `RequestForm`. */
export const { useWriteMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    write: build.mutation<WriteOutcome, Intent & { label: string }>({
      query: (intent) => (gateway, dispatch) => sendWrite(intent, gateway, dispatch),
    }),
  }),
});
