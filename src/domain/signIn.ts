import type { User } from './account';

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
