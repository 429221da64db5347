import type { Id } from './ids';
import type { Provider } from './signIn';
import type { Instant } from './time';

export interface AdminAccount {
  id: Id;
  email: string;
  created: Instant;
}

/** What only Matchdeck's own hooks know about the server. */
export interface ServerStatus {
  head: number;
  databaseBytes: number;
  requestLogBytes: number;
  /** In ms since 1970. A restore starts the server anew. */
  startedAt: number;
  /** PocketBase restores after it has answered, so this is the only word of a failure. */
  failedRestore: { at: number; reason: string } | null;
  /** What the restore before this start could not carry over; empty if nothing. */
  restoreNotice: string;
}

export interface Health extends ServerStatus {
  message: string;
  /** The caller's address, as the rate limits count it. */
  realIP: string;
  /** A header of the request that suggests a proxy in front. */
  possibleProxyHeader: string;
}

export interface Backup {
  key: string;
  size: number;
  modified: Instant;
}

/** PocketBase takes only lower-case letters, digits, `_` and `-` in a backup's name. */
export const backupName = (occasion: string, epochMs: number): string =>
  `${occasion}_${new Date(epochMs)
    .toISOString()
    .replace(/\D/g, '')
    .replace(/^\d{8}/, '$&_')}.zip`;

export interface Restored {
  /** The backup of what the restore replaced. */
  undo: string;
  notice: string;
}

/** How long the backups last that are made before a restore or a migration. */
export const SAFETY_BACKUP_DAYS = 30;

export interface LogEntry {
  id: Id;
  created: Instant;
  /** Go's levels: 0 is information, 4 a warning and 8 an error. */
  level: number;
  message: string;
  data: Record<string, unknown>;
}

export interface LogFilter {
  text: string;
  errorsOnly: boolean;
}

export interface S3Settings {
  enabled: boolean;
  endpoint: string;
  bucket: string;
  region: string;
  accessKey: string;
  /** Like every secret, it is written but never read back. */
  secret?: string;
  forcePathStyle: boolean;
}

export interface Settings {
  meta: { appURL: string; senderName: string; senderAddress: string };
  smtp: { enabled: boolean; host: string; port: number; username: string; password?: string; tls: boolean };
  s3: S3Settings;
  backups: { cron: string; cronMaxKeep: number; s3: S3Settings };
  rateLimits: {
    enabled: boolean;
    rules: { label: string; audience: string; maxRequests: number; duration: number }[];
  };
  trustedProxy: { headers: string[] };
  logs: { maxDays: number };
}

export type SettingsChange = { [Group in keyof Settings]?: Partial<Settings[Group]> };

export interface ProviderSettings {
  name: string;
  clientId: string;
  clientSecret?: string;
  displayName?: string;
  authURL?: string;
  tokenURL?: string;
  userInfoURL?: string;
}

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

/** Whether only the server's own machine can open this address. */
export const isLoopback = (url: string): boolean =>
  /^https?:\/\/(localhost|127[.\d]+|\[::1\])(:|\/|$)/.test(url);
