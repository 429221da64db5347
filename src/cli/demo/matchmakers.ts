import { randomUUID } from 'node:crypto';
import type PocketBase from 'pocketbase';
import { signIn } from '@/cli/client/session';
import type { User } from '@/domain/account';
import type { Id } from '@/domain/ids';

/** Nobody keeps a sample matchmaker's password: the demo is entered as its owner. */
export function throwawayPassword(): { password: string; passwordConfirm: string } {
  const password = randomUUID();
  return { password, passwordConfirm: password };
}

/** The server credits work to whoever is signed in, so a matchmaker's work has to be sent by them. */
export async function signInAsMatchmaker(owner: PocketBase, id: Id): Promise<PocketBase> {
  const fresh = throwawayPassword();
  const { email = '' } = await owner.collection('users').update<User>(id, fresh);
  return (await signIn(owner.baseURL, { email, password: fresh.password }, ['matchmaker'])).client;
}
