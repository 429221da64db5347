import { api } from '@/store/api';

export interface Credentials {
  identity: string;
  password: string;
}

export const { useSignInMutation, useSignOutMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    signIn: build.mutation<null, Credentials>({
      query:
        ({ identity, password }) =>
        (gateway) =>
          gateway.signIn(identity, password),
    }),
    signOut: build.mutation<null, void>({ query: () => (gateway) => gateway.signOut() }),
  }),
});
