import type PocketBase from 'pocketbase';
import { BaseAuthStore, type CollectionModel, getTokenPayload } from 'pocketbase';
import {
  type AdminAccount,
  backupName,
  type Health,
  type LogFilter,
  type ProviderSettings,
  type Settings,
} from '@/domain/system';
import { createClient, failureWith, isTransient, toFailure } from '@/gateway/client';
import { OAUTH2_RETURN_PAGE } from '@/protocol/accounts';
import { HTTP } from '@/protocol/constants';
import { call } from '@/protocol/endpoint';
import { restoreBackup } from '@/protocol/restore';
import { SYSTEM_API } from '@/protocol/system';
import type { Provider } from '@/store/accountsPort';
import type { Admin } from '@/store/adminPort';
import { rejectingFailures } from './rejectingFailures';

/** The longest that Apple allows: six months. */
const APPLE_SECRET_SECONDS = 15_777_000;
const WARNING_LEVEL = 4;
const GENERIC_PROVIDERS: Record<string, string> = {
  oidc: 'OpenID Connect',
  oidc2: 'OpenID Connect (2)',
  oidc3: 'OpenID Connect (3)',
};
const ALL = { batch: HTTP.fullListBatch };

export function createAdmin(usersClient: PocketBase): Admin {
  // A BaseAuthStore writes nowhere: closing or reloading the tab signs the admin out.
  const client = createClient(usersClient.baseURL, new BaseAuthStore());
  const { authStore, backups, collections, logs, settings } = client;
  const admins = client.collection<AdminAccount>('_superusers');

  // So does signing out of the app, so that the next person at this screen is not the admin.
  usersClient.authStore.onChange((token) => token || authStore.clear());

  async function session(): Promise<AdminAccount | null> {
    const { token } = authStore;
    if (!token) return null;
    try {
      // Not the SDK's authRefresh, whose late reply would undo a sign-out.
      const path = '/api/collections/_superusers/auth-refresh';
      const reply = await client.send<{ token: string; record: never }>(path, { method: 'POST' });
      if (authStore.token === token) authStore.save(reply.token, reply.record);
    } catch (error) {
      if (!isTransient(toFailure(error)) && authStore.token === token) authStore.clear();
    }
    return authStore.record as AdminAccount | null;
  }

  const logFilter = ({ text, errorsOnly }: LogFilter): string =>
    [text && client.filter('message ~ {:text}', { text }), errorsOnly && `level >= ${WARNING_LEVEL}`]
      .filter(Boolean)
      .join(' && ');

  return rejectingFailures<Admin>({
    session,
    signIn: async ({ identity, password }) => void (await admins.authWithPassword(identity, password)),
    signOut: async () => authStore.clear(),
    requestPasswordReset: (email) => admins.requestPasswordReset(email),
    async resetPassword({ token, password, passwordConfirm }) {
      await admins.confirmPasswordReset(token, password, passwordConfirm);
      await admins.authWithPassword(String(getTokenPayload(token).email), password);
    },

    admins: () => admins.getFullList({ ...ALL, sort: 'email' }),
    async saveAdmin({ id, email, password, passwordConfirm }) {
      const values = { email, ...(password && { password, passwordConfirm }) };
      await (id ? admins.update(id, values) : admins.create(values));
      if (password && id === authStore.record?.id) await admins.authWithPassword(email, password);
    },
    deleteAdmin: (id) => admins.delete(id),

    async health() {
      const [{ message, data }, status] = await Promise.all([
        client.health.check(),
        call(client, SYSTEM_API.status, undefined),
      ]);
      return { ...data, ...status, message } as Health;
    },
    logs: ({ page, ...filter }) =>
      logs
        .getList(page, HTTP.pageSize, { filter: logFilter(filter), sort: '-@rowid' })
        .then(({ items, ...counts }) => ({
          ...counts,
          items: items.map((entry) => ({ ...entry, level: Number(entry.level) })),
        })),
    logEntry: (id) => logs.getOne(id).then((entry) => ({ ...entry, level: Number(entry.level) })),
    logCounts: (filter) => logs.getStats({ filter: logFilter(filter) }),

    settings: () => settings.getAll() as Promise<Settings>,
    saveSettings: (change) => settings.update(change),
    testEmail: (to) => settings.testEmail('users', to, 'verification'),
    testS3: (use) => settings.testS3(use),
    async providers() {
      const [known, users] = await Promise.all([
        client.send<Provider[]>('/api/collections/meta/oauth2-providers', {}),
        collections.getOne<{ oauth2: { providers: ProviderSettings[] } }>('users'),
      ]);
      return {
        known: known.map(({ name, displayName }) => ({
          name,
          displayName: GENERIC_PROVIDERS[name] ?? displayName,
        })),
        configured: users.oauth2.providers,
        returnUrls: [client.buildURL('/api/oauth2-redirect'), location.origin + OAUTH2_RETURN_PAGE],
      };
    },
    saveProviders: (providers) =>
      collections.update('users', { oauth2: { enabled: providers.length > 0, providers } }),
    appleClientSecret: async ({ clientId, teamId, keyId, privateKey }) =>
      (await settings.generateAppleClientSecret(clientId, teamId, keyId, privateKey, APPLE_SECRET_SECONDS))
        .secret,

    backups: async () => (await backups.getFullList()).sort((a, b) => b.modified.localeCompare(a.modified)),
    createBackup: () => backups.create(backupName('matchdeck', Date.now())),
    // Under a name of ours: PocketBase refuses one that it has, and a download is often called "… (1).zip".
    uploadBackup: (file) => backups.upload({ file: new File([file], backupName('uploaded', Date.now())) }),
    backupUrl: async (key) => backups.getDownloadURL(await client.files.getToken(), key),
    deleteBackup: (key) => backups.delete(key),
    async restoreBackup(key) {
      const outcome = await restoreBackup(client, key);
      if ('failure' in outcome) throw failureWith(outcome.failure);
      return outcome.undo;
    },

    collections: () => collections.getFullList({ ...ALL, sort: 'system,name' }),
    importCollections: (plan) =>
      collections.import(plan.collections as CollectionModel[], plan.deleteMissing),
  });
}
