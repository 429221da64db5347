import type PocketBase from 'pocketbase';
import { BaseAuthStore, getTokenPayload, type RecordService } from 'pocketbase';
import type { UserRole } from '@/domain/account';
import { type Id, newId } from '@/domain/ids';
import type { IntegrationKey, NewPassword, OwnAccount, SignInMethods } from '@/domain/signIn';
import type { SignInLink } from '@/domain/team';
import { createClient } from '@/gateway/client';
import type { Session } from '@/gateway/session';
import { ACCOUNTS_API, INVITATION_PAGE, type LinkRequest } from '@/protocol/accounts';
import { HTTP } from '@/protocol/constants';
import { call } from '@/protocol/endpoint';
import { INGEST_API } from '@/protocol/ingest';
import { ProviderSignIn } from './oauth2';

declare module '@/store/ports' {
  interface Ports {
    accounts: Accounts;
  }
}

/** Signing in, one's own account and the team. All of it needs the server now. */
export class Accounts extends ProviderSignIn {
  private readonly session: Session;
  private readonly users: RecordService<OwnAccount>;
  private readonly providerLinks: RecordService<{ id: Id; provider: string }>;
  /** A mail's token is its own proof, and the SDK would sign out whoever confirms a new address. */
  private readonly asGuest: RecordService;

  constructor(client: PocketBase, session: Session) {
    super(client);
    this.session = session;
    this.users = client.collection<OwnAccount>('users');
    this.providerLinks = client.collection('_externalAuths');
    this.asGuest = createClient(client.baseURL, new BaseAuthStore()).collection('users');
  }

  async signInMethods(): Promise<SignInMethods> {
    const { password, oauth2 } = await this.users.listAuthMethods();
    const providers = oauth2.providers.map(({ name, displayName }) => ({ name, displayName }));
    return { password: password.enabled, providers };
  }

  /** Whether a mail server is set up. Each of the three requests for a link needs one. */
  async sendsMail(): Promise<boolean> {
    return (await call(this.client, ACCOUNTS_API.mail, undefined)).enabled;
  }

  requestPasswordReset = (email: string): Promise<unknown> => this.users.requestPasswordReset(email);

  /** Also signs in. An invitation's token serves too. */
  resetPassword({ token, password, passwordConfirm }: NewPassword & { token: string }): Promise<void> {
    const change = (): Promise<unknown> =>
      this.asGuest.confirmPasswordReset(token, password, passwordConfirm);
    return this.thenSignIn(change, getTokenPayload(token).email, password);
  }

  requestVerification = (email: string): Promise<unknown> => this.users.requestVerification(email);

  confirmVerification = (token: string): Promise<unknown> => this.asGuest.confirmVerification(token);

  requestEmailChange = (newEmail: string): Promise<unknown> => this.users.requestEmailChange(newEmail);

  /** Also signs in. */
  confirmEmailChange({ token, password }: { token: string; password: string }): Promise<void> {
    const change = (): Promise<unknown> => this.asGuest.confirmEmailChange(token, password);
    return this.thenSignIn(change, getTokenPayload(token).newEmail, password);
  }

  ownAccount = (): Promise<OwnAccount> => this.users.getOne(this.ownId);

  changeOwnAccount = (values: { name?: string; username?: string; avatar?: File | null }): Promise<unknown> =>
    this.users.update(this.ownId, values);

  /** Ends the account's sessions on every other device. */
  changePassword(values: NewPassword & { oldPassword: string }): Promise<void> {
    const email: unknown = this.client.authStore.record?.email;
    return this.thenSignIn(() => this.users.update(this.ownId, values), email, values.password);
  }

  async linkedProviders(): Promise<string[]> {
    const filter = this.client.filter('recordRef = {:id}', { id: this.ownId });
    const links = await this.providerLinks.getFullList({ filter, batch: HTTP.fullListBatch });
    return links.map(({ provider }) => provider);
  }

  async unlinkProvider(provider: string): Promise<unknown> {
    const filter = this.client.filter('recordRef = {:id} && provider = {:provider}', {
      id: this.ownId,
      provider,
    });
    return this.providerLinks.delete((await this.providerLinks.getFirstListItem(filter)).id);
  }

  async invite(colleague: { name: string; email: string; role: UserRole }): Promise<SignInLink> {
    return this.linkFor({ user: await this.addUser(colleague), mail: true });
  }

  signInLink = (user: Id): Promise<SignInLink> => this.linkFor({ user });

  async addIntegration(name: string): Promise<IntegrationKey> {
    // Every account needs an address; no mail can reach one under .invalid.
    const email = `${newId()}@integration.invalid`;
    return this.integrationToken(await this.addUser({ name, role: 'integration', email }));
  }

  async integrationToken(user: Id): Promise<IntegrationKey> {
    const { token } = await call(this.client, ACCOUNTS_API.integrationToken, { user });
    return { token, ingestUrl: this.client.buildURL(INGEST_API.ingest.path) };
  }

  private get ownId(): Id {
    return this.client.authStore.record?.id ?? '';
  }

  /** A new password or address ends every token of the account, this device's too. */
  private thenSignIn(change: () => Promise<unknown>, email: unknown, password: string): Promise<void> {
    return this.session.replacingToken(async () => {
      await change();
      await this.users.authWithPassword(String(email), password);
    });
  }

  /** With a password that nobody knows. */
  private async addUser(values: object): Promise<Id> {
    const password = newId() + newId();
    return (await this.users.create({ id: newId(), ...values, password, passwordConfirm: password })).id;
  }

  private async linkFor(request: LinkRequest): Promise<SignInLink> {
    const { token, mail } = await call(this.client, ACCOUNTS_API.signInLink, request);
    return { url: `${location.origin}${INVITATION_PAGE}#${token}`, mail };
  }
}
