import type { Id } from '@/domain/ids';
import type { SignInLink } from '@/domain/team';

export const TEAM_API = {
  link: '/api/matchdeck/team/link',
  token: '/api/matchdeck/team/token',
} as const;

/** PocketBase accepts a request for a reset or a verification even when it has no way to send the mail. */
export const MAIL_API = '/api/matchdeck/mail';

export interface MailReply {
  enabled: boolean;
}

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
