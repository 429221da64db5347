import type PocketBase from 'pocketbase';
import {
  BaseAuthStore,
  type CollectionModel,
  getTokenPayload,
  type LogModel,
  type RecordService,
} from 'pocketbase';
import type { Id } from '@/domain/ids';
import type { CollectionSchema } from '@/domain/schema';
import type { NewPassword, Provider } from '@/domain/signIn';
import {
  type AdminAccount,
  type AppleKey,
  type Backup,
  backupName,
  type Health,
  type LogEntry,
  type LogFilter,
  type ProviderSettings,
  type ProviderSetup,
  type Restored,
  type Settings,
  type SettingsChange,
} from '@/domain/system';
import type { Instant } from '@/domain/time';
import { createClient, failureWith, isTransient, toFailure } from '@/gateway/client';
import { OAUTH2_RETURN_PAGE } from '@/protocol/accounts';
import { HTTP } from '@/protocol/constants';
import { call } from '@/protocol/endpoint';
import { restoreBackup } from '@/protocol/restore';
import { SYSTEM_API } from '@/protocol/system';

declare module '@/store/ports' {
  interface Ports {
    admin: Admin;
  }
}

/** The longest that Apple allows: six months. */
const APPLE_SECRET_SECONDS = 15_777_000;
const WARNING_LEVEL = 4;
const GENERIC_PROVIDERS: Record<string, string> = {
  oidc: 'OpenID Connect',
  oidc2: 'OpenID Connect (2)',
  oidc3: 'OpenID Connect (3)',
};
const ALL = { batch: HTTP.fullListBatch };

const toLogEntry = (entry: LogModel): LogEntry => ({ ...entry, level: Number(entry.level) });

/** The server itself. The admin's token is held in memory, apart from the user's. */
export class Admin {
  private readonly client: PocketBase;
  private readonly accounts: RecordService<AdminAccount>;

  constructor(usersClient: PocketBase) {
    // A BaseAuthStore writes nowhere: closing or reloading the tab signs the admin out.
    this.client = createClient(usersClient.baseURL, new BaseAuthStore());
    this.accounts = this.client.collection<AdminAccount>('_superusers');
    // So does signing out of the app, so that the next person at this screen is not the admin.
    usersClient.authStore.onChange((token) => token || this.client.authStore.clear());
  }

  /** Renews the token; null when no admin is signed in. */
  async session(): Promise<AdminAccount | null> {
    const { authStore } = this.client;
    const { token } = authStore;
    if (!token) return null;
    try {
      // Not the SDK's authRefresh, whose late reply would undo a sign-out.
      const path = '/api/collections/_superusers/auth-refresh';
      const reply = await this.client.send<{ token: string; record: never }>(path, { method: 'POST' });
      if (authStore.token === token) authStore.save(reply.token, reply.record);
    } catch (error) {
      if (!isTransient(toFailure(error)) && authStore.token === token) authStore.clear();
    }
    return authStore.record as AdminAccount | null;
  }

  async signIn({ identity, password }: { identity: string; password: string }): Promise<void> {
    await this.accounts.authWithPassword(identity, password);
  }

  signOut = async (): Promise<void> => this.client.authStore.clear();

  requestPasswordReset = (email: string): Promise<unknown> => this.accounts.requestPasswordReset(email);

  async resetPassword({ token, password, passwordConfirm }: NewPassword & { token: string }): Promise<void> {
    await this.accounts.confirmPasswordReset(token, password, passwordConfirm);
    await this.signIn({ identity: String(getTokenPayload(token).email), password });
  }

  admins = (): Promise<AdminAccount[]> => this.accounts.getFullList({ ...ALL, sort: 'email' });

  /** Without `id` it creates one; an empty password keeps the stored one. */
  async saveAdmin({
    id,
    email,
    password,
    passwordConfirm,
  }: NewPassword & { id?: Id; email: string }): Promise<void> {
    const values = { email, ...(password && { password, passwordConfirm }) };
    await (id ? this.accounts.update(id, values) : this.accounts.create(values));
    if (password && id === this.client.authStore.record?.id) await this.signIn({ identity: email, password });
  }

  deleteAdmin = (id: Id): Promise<unknown> => this.accounts.delete(id);

  async health(): Promise<Health> {
    const [{ message, data }, status] = await Promise.all([
      this.client.health.check(),
      call(this.client, SYSTEM_API.status, undefined),
    ]);
    return { ...data, ...status, message } as Health;
  }

  async logs(
    query: LogFilter & { page: number },
  ): Promise<{ items: LogEntry[]; totalItems: number; perPage: number }> {
    const options = { filter: this.logFilter(query), sort: '-@rowid' };
    const { items, ...counts } = await this.client.logs.getList(query.page, HTTP.pageSize, options);
    return { ...counts, items: items.map(toLogEntry) };
  }

  logEntry = (id: Id): Promise<LogEntry> => this.client.logs.getOne(id).then(toLogEntry);

  /** By hour, leaving out the hours with none. */
  logCounts = (filter: LogFilter): Promise<{ date: Instant; total: number }[]> =>
    this.client.logs.getStats({ filter: this.logFilter(filter) });

  settings = (): Promise<Settings> => this.client.settings.getAll() as Promise<Settings>;

  saveSettings = (change: SettingsChange): Promise<unknown> => this.client.settings.update(change);

  testEmail = (to: string): Promise<unknown> => this.client.settings.testEmail('users', to, 'verification');

  testS3 = (use: 'storage' | 'backups'): Promise<unknown> => this.client.settings.testS3(use);

  async providers(): Promise<ProviderSetup> {
    const [known, users] = await Promise.all([
      this.client.send<Provider[]>('/api/collections/meta/oauth2-providers', {}),
      this.client.collections.getOne<{ oauth2: { providers: ProviderSettings[] } }>('users'),
    ]);
    return {
      known: known.map(({ name, displayName }) => ({
        name,
        displayName: GENERIC_PROVIDERS[name] ?? displayName,
      })),
      configured: users.oauth2.providers,
      returnUrls: [this.client.buildURL('/api/oauth2-redirect'), location.origin + OAUTH2_RETURN_PAGE],
    };
  }

  saveProviders = (providers: ProviderSettings[]): Promise<unknown> =>
    this.client.collections.update('users', { oauth2: { enabled: providers.length > 0, providers } });

  appleClientSecret = ({ clientId, teamId, keyId, privateKey }: AppleKey): Promise<string> =>
    this.client.settings
      .generateAppleClientSecret(clientId, teamId, keyId, privateKey, APPLE_SECRET_SECONDS)
      .then(({ secret }) => secret);

  backups = async (): Promise<Backup[]> =>
    (await this.client.backups.getFullList()).sort((a, b) => b.modified.localeCompare(a.modified));

  createBackup = (): Promise<unknown> => this.client.backups.create(backupName('matchdeck', Date.now()));

  /** Under a name of ours: PocketBase refuses one that it has, and a download is often called "… (1).zip". */
  uploadBackup = (file: File): Promise<unknown> =>
    this.client.backups.upload({ file: new File([file], backupName('uploaded', Date.now())) });

  /** It works for three minutes. */
  backupUrl = async (key: string): Promise<string> =>
    this.client.backups.getDownloadURL(await this.client.files.getToken(), key);

  deleteBackup = (key: string): Promise<unknown> => this.client.backups.delete(key);

  /** Resolves when the server is back. */
  async restoreBackup(key: string): Promise<Restored> {
    const outcome = await restoreBackup(this.client, key);
    if ('failure' in outcome) throw failureWith(outcome.failure);
    return outcome;
  }

  collections = (): Promise<CollectionSchema[]> =>
    this.client.collections.getFullList({ ...ALL, sort: 'system,name' });

  importCollections = (plan: { collections: CollectionSchema[]; deleteMissing: boolean }): Promise<unknown> =>
    this.client.collections.import(plan.collections as CollectionModel[], plan.deleteMissing);

  private logFilter({ text, errorsOnly }: LogFilter): string {
    return [
      text && this.client.filter('message ~ {:text}', { text }),
      errorsOnly && `level >= ${WARNING_LEVEL}`,
    ]
      .filter(Boolean)
      .join(' && ');
  }
}
