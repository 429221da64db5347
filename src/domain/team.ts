import type { User } from './account';

export const INVITATION_DAYS = 7;
export const INTEGRATION_TOKEN_DAYS = 365;

export const LAST_OWNER = 'The agency needs an owner who can sign in. Make someone else an owner first.';

export const isActiveOwner = ({ role, disabled }: Pick<User, 'role' | 'disabled'>): boolean =>
  role === 'owner' && !disabled;

/** A way for someone to choose a password, which works once. */
export interface SignInLink {
  url: string;
  mail: 'sent' | 'failed' | 'none';
}
