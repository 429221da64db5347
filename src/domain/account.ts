import type { Id } from './ids';
import type { Instant } from './time';

export const USER_ROLES = ['owner', 'matchmaker', 'viewer', 'integration'] as const;

export type UserRole = (typeof USER_ROLES)[number];

/** What a sign-in may do. A user with no role is `waiting`. */
export type Role = UserRole | 'waiting' | 'display' | 'admin';

export const OWNERS: readonly Role[] = ['admin', 'owner'];
export const EDITORS: readonly Role[] = [...OWNERS, 'matchmaker'];
export const STAFF: readonly Role[] = [...EDITORS, 'viewer'];
export const SENDERS: readonly Role[] = [...EDITORS, 'integration'];
/** Nobody else gets an amount, nor anything from which one follows. */
export const MONEY_READERS: readonly Role[] = EDITORS;
export const WATCHERS: readonly Role[] = [...STAFF, 'display'];

export interface User {
  id: Id;
  created: Instant;
  name: string;
  username: string;
  avatar: string;
  role: UserRole | '';
  disabled: boolean;
  /** Only for the owner and the user themself, and never in the log. */
  email?: string;
}

/** Whoever is signed in on this device. */
export interface Account {
  id: Id;
  role: Role;
  name: string;
  email: string;
  avatar?: string;
}

export function roleOf(collectionName: string, role: string): Role {
  if (collectionName === '_superusers') return 'admin';
  if (collectionName === 'displays') return 'display';
  return USER_ROLES.find((known) => known === role) ?? 'waiting';
}

/** The id under which an account sees the agency; undefined when it may see nothing. */
export const viewerOf = (account: Account | null): Id | undefined =>
  account && WATCHERS.includes(account.role) ? account.id : undefined;
