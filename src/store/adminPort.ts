import type { Id } from '@/domain/ids';
import type { CollectionSchema } from '@/domain/schema';
import type {
  AdminAccount,
  Backup,
  Health,
  LogEntry,
  LogFilter,
  ProviderSettings,
  Settings,
  SettingsChange,
} from '@/domain/system';
import type { Instant } from '@/domain/time';
import type { NewPassword, Provider } from './accountsPort';

export interface AppleKey {
  clientId: string;
  teamId: string;
  keyId: string;
  privateKey: string;
}

export interface ProviderSetup {
  known: Provider[];
  configured: ProviderSettings[];
  /** The two addresses that a provider must be allowed to send the browser back to. */
  returnUrls: string[];
}

/** The server itself. The admin's token is held in memory, apart from the user's. */
export interface Admin {
  /** Renews the token; null when no admin is signed in. */
  session(): Promise<AdminAccount | null>;
  signIn(credentials: { identity: string; password: string }): Promise<void>;
  signOut(): Promise<void>;
  requestPasswordReset(email: string): Promise<unknown>;
  resetPassword(reset: NewPassword & { token: string }): Promise<void>;

  admins(): Promise<AdminAccount[]>;
  /** Without `id` it creates one; an empty password keeps the stored one. */
  saveAdmin(admin: NewPassword & { id?: Id; email: string }): Promise<void>;
  deleteAdmin(id: Id): Promise<unknown>;

  health(): Promise<Health>;
  logs(
    query: LogFilter & { page: number },
  ): Promise<{ items: LogEntry[]; totalItems: number; perPage: number }>;
  logEntry(id: Id): Promise<LogEntry>;
  /** By hour, leaving out the hours with none. */
  logCounts(filter: LogFilter): Promise<{ date: Instant; total: number }[]>;

  settings(): Promise<Settings>;
  saveSettings(change: SettingsChange): Promise<unknown>;
  testEmail(to: string): Promise<unknown>;
  testS3(use: 'storage' | 'backups'): Promise<unknown>;
  providers(): Promise<ProviderSetup>;
  saveProviders(providers: ProviderSettings[]): Promise<unknown>;
  appleClientSecret(key: AppleKey): Promise<string>;

  backups(): Promise<Backup[]>;
  createBackup(): Promise<unknown>;
  uploadBackup(file: File): Promise<unknown>;
  /** It works for three minutes. */
  backupUrl(key: string): Promise<string>;
  deleteBackup(key: string): Promise<unknown>;
  /** Resolves when the server is back, with the backup of what was replaced. */
  restoreBackup(key: string): Promise<string>;

  collections(): Promise<CollectionSchema[]>;
  importCollections(plan: { collections: CollectionSchema[]; deleteMissing: boolean }): Promise<unknown>;
}
