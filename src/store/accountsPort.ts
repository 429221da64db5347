import type { User, UserRole } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { SignInLink } from '@/domain/team';

export interface Provider {
  name: string;
  displayName: string;
}

export interface SignInMethods {
  password: boolean;
  providers: Provider[];
}

export interface NewPassword {
  password: string;
  passwordConfirm: string;
}

export type OwnAccount = Required<User> & { verified: boolean };

export interface IntegrationKey {
  token: string;
  /** Where it sends to. The server need not be where the app is. */
  ingestUrl: string;
}

/** Signing in, one's own account and the team. All of it needs the server now. */
export interface Accounts {
  signInMethods(): Promise<SignInMethods>;
  /** Links the provider instead when someone is signed in. After a redirect, the app goes on to `returnTo`. */
  signInWith(choice: { provider: string; returnTo: string }): Promise<void>;
  /** Takes the query that the provider sent the browser back with, and gives that `returnTo`. */
  finishRedirect(query: string): Promise<string>;
  /** Whether a mail server is set up. Each of the three requests for a link needs one. */
  sendsMail(): Promise<boolean>;
  requestPasswordReset(email: string): Promise<unknown>;
  /** Also signs in. An invitation's token serves too. */
  resetPassword(reset: NewPassword & { token: string }): Promise<void>;
  requestVerification(email: string): Promise<unknown>;
  confirmVerification(token: string): Promise<unknown>;
  requestEmailChange(newEmail: string): Promise<unknown>;
  /** Also signs in. */
  confirmEmailChange(change: { token: string; password: string }): Promise<void>;

  ownAccount(): Promise<OwnAccount>;
  changeOwnAccount(values: { name?: string; username?: string; avatar?: File | null }): Promise<unknown>;
  /** Ends the account's sessions on every other device. */
  changePassword(change: NewPassword & { oldPassword: string }): Promise<void>;
  linkedProviders(): Promise<string[]>;
  unlinkProvider(provider: string): Promise<unknown>;

  invite(colleague: { name: string; email: string; role: UserRole }): Promise<SignInLink>;
  signInLink(user: Id): Promise<SignInLink>;
  addIntegration(name: string): Promise<IntegrationKey>;
  integrationToken(user: Id): Promise<IntegrationKey>;
}
