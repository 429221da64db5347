import { OWNERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { SignInLink } from '@/domain/team';
import { get, post } from './endpoint';

export const ACCOUNTS_API = {
  /** Makes a one-time sign-in link for a colleague. Its token is for `confirm-password-reset`. */
  signInLink: post<LinkRequest, LinkReply>('team/link', OWNERS),
  /** Makes a new token for an integration, and ends its old one. */
  integrationToken: post<{ user: Id }, { token: string }>('team/token', OWNERS),
  /** Says whether the server can send mail. PocketBase accepts a request for a reset even when it cannot. */
  mail: get<void, { enabled: boolean }>('mail', 'anyone'),
};

export const INVITATION_PAGE = '/login/invitation';

/** Where a provider sends the browser back to when there is no popup. */
export const OAUTH2_RETURN_PAGE = '/login/oauth2';

export interface LinkRequest {
  user: Id;
  /** Also send the link to the user, if the server can send mail. */
  mail?: boolean;
}

export interface LinkReply {
  token: string;
  mail: SignInLink['mail'];
}
