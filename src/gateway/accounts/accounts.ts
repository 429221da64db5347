import type PocketBase from 'pocketbase';
import { BaseAuthStore, getTokenPayload } from 'pocketbase';
import { type Id, newId } from '@/domain/ids';
import type { SignInLink } from '@/domain/team';
import { createClient } from '@/gateway/client';
import type { Session } from '@/gateway/session';
import { ACCOUNTS_API, INVITATION_PAGE, type LinkRequest } from '@/protocol/accounts';
import { HTTP } from '@/protocol/constants';
import { call } from '@/protocol/endpoint';
import { INGEST_API } from '@/protocol/ingest';
import type { Accounts, IntegrationKey, OwnAccount } from '@/store/accountsPort';
import { oauth2Calls } from './oauth2';
import { rejectingFailures } from './rejectingFailures';

export function createAccounts(client: PocketBase, session: Session): Accounts {
  const users = client.collection('users');
  const links = client.collection<{ id: Id; provider: string }>('_externalAuths');
  // A mail's token is its own proof, and the SDK would sign out whoever confirms a new address.
  const asGuest = createClient(client.baseURL, new BaseAuthStore()).collection('users');
  const own = (): Partial<OwnAccount> => client.authStore.record ?? {};
  const ownId = (): Id => own().id ?? '';

  /** A new password or address ends every token of the account, this device's too. */
  const thenSignIn = (change: () => Promise<unknown>, email: unknown, password: string): Promise<void> =>
    session.replacingToken(async () => {
      await change();
      await users.authWithPassword(String(email), password);
    });

  /** With a password that nobody knows. */
  async function addUser(values: object): Promise<Id> {
    const password = newId() + newId();
    return (await users.create({ id: newId(), ...values, password, passwordConfirm: password })).id;
  }

  async function linkFor(body: LinkRequest): Promise<SignInLink> {
    const { token, mail } = await call(client, ACCOUNTS_API.signInLink, body);
    return { url: `${location.origin}${INVITATION_PAGE}#${token}`, mail };
  }

  async function integrationToken(user: Id): Promise<IntegrationKey> {
    const { token } = await call(client, ACCOUNTS_API.integrationToken, { user });
    return { token, ingestUrl: client.buildURL(INGEST_API.ingest.path) };
  }

  return rejectingFailures<Accounts>({
    ...oauth2Calls(client),
    async signInMethods() {
      const { password, oauth2 } = await users.listAuthMethods();
      const providers = oauth2.providers.map(({ name, displayName }) => ({ name, displayName }));
      return { password: password.enabled, providers };
    },
    sendsMail: async () => (await call(client, ACCOUNTS_API.mail, undefined)).enabled,
    requestPasswordReset: (email) => users.requestPasswordReset(email),
    resetPassword: ({ token, password, passwordConfirm }) =>
      thenSignIn(
        () => asGuest.confirmPasswordReset(token, password, passwordConfirm),
        getTokenPayload(token).email,
        password,
      ),
    requestVerification: (email) => users.requestVerification(email),
    confirmVerification: (token) => asGuest.confirmVerification(token),
    requestEmailChange: (newEmail) => users.requestEmailChange(newEmail),
    confirmEmailChange: ({ token, password }) =>
      thenSignIn(
        () => asGuest.confirmEmailChange(token, password),
        getTokenPayload(token).newEmail,
        password,
      ),

    ownAccount: () => users.getOne<OwnAccount>(ownId()),
    changeOwnAccount: (values) => users.update(ownId(), values),
    changePassword: (change) => thenSignIn(() => users.update(ownId(), change), own().email, change.password),
    async linkedProviders() {
      const filter = client.filter('recordRef = {:id}', { id: ownId() });
      return (await links.getFullList({ filter, batch: HTTP.fullListBatch })).map(({ provider }) => provider);
    },
    async unlinkProvider(provider) {
      const filter = client.filter('recordRef = {:id} && provider = {:provider}', { id: ownId(), provider });
      return links.delete((await links.getFirstListItem(filter)).id);
    },

    invite: async (colleague) => linkFor({ user: await addUser(colleague), mail: true }),
    signInLink: (user) => linkFor({ user }),
    // Every account needs an address; no mail can reach one under .invalid.
    addIntegration: async (name) =>
      integrationToken(await addUser({ name, role: 'integration', email: `${newId()}@integration.invalid` })),
    integrationToken,
  });
}
