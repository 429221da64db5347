import { OWNERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { SignInLink } from '@/domain/team';
import { get, post } from './endpoint';

export const ACCOUNTS_API = {
  signInLink: post<LinkRequest, LinkReply>('team/link', OWNERS),
  integrationToken: post<{ user: Id }, { token: string }>('team/token', OWNERS),
  /** PocketBase accepts a request for a reset or a verification even when it has no way to send the mail. */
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
