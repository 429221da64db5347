import PocketBase, { ClientResponseError } from 'pocketbase';
import { CommandError } from '@/cli/commandError';
import { ENV } from '@/protocol/startup';
import { credentialsFromEnvironment } from './session';

/** Backups belong to the admin, whose sign-in is apart from the owner's. */
export async function signInAsAdmin(url: string): Promise<PocketBase> {
  const { email, password } = credentialsFromEnvironment();
  // Node waits five minutes for an answer, and a large backup takes longer to make. Few commands need this library.
  const { Agent, setGlobalDispatcher } = await import('undici');
  setGlobalDispatcher(new Agent({ headersTimeout: 0 }));
  const client = new PocketBase(url).autoCancellation(false);
  try {
    await client.collection('_superusers').authWithPassword(email, password);
  } catch (error) {
    if (!(error instanceof ClientResponseError) || error.status !== 400) throw error;
    throw new CommandError(
      `The admin sign-in as ${email} was refused. Check ${ENV.email} and ${ENV.password}.`,
    );
  }
  return client;
}
