import PocketBase, { ClientResponseError, isTokenExpired, type SendOptions } from 'pocketbase';
import { CommandError } from '@/cli/commandError';
import { DEFAULT_EMAIL } from '@/cli/serve/firstStart';
import { type Role, roleOf } from '@/domain/account';
import { type Agency, AGENCY_ID } from '@/domain/agency';
import { listOf } from '@/domain/text';
import { ENV } from '@/protocol/startup';

const REQUEST_TIMEOUT_MS = 120_000;
const RENEW_BEFORE_EXPIRY_S = 60;

export interface Credentials {
  email: string;
  password: string;
}

export interface Session {
  client: PocketBase;
  agency: Agency;
}

export function credentialsFromEnvironment(): Credentials {
  const password = process.env[ENV.password];
  if (!password) throw new CommandError(`Set ${ENV.email} and ${ENV.password} to your Matchdeck sign-in.`);
  return { email: process.env[ENV.email]?.trim() || DEFAULT_EMAIL, password };
}

function clientFor(url: string, authorise?: () => Promise<string>): PocketBase {
  const client = new PocketBase(url).autoCancellation(false);
  client.beforeSend = async (address: string, options: SendOptions) => ({
    url: address,
    options: {
      ...options,
      headers: { ...options.headers, ...(authorise && { Authorization: await authorise() }) },
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    },
  });
  return client;
}

async function authenticate(url: string, { email, password }: Credentials): Promise<[token: string, Role]> {
  const notMatchdeck = new CommandError(`${url} is not a Matchdeck server. Check --url.`);
  try {
    const { token, record } = await clientFor(url)
      .collection('users')
      .authWithPassword<{ role: string }>(email, password);
    if (token) return [token, roleOf('users', record.role)];
  } catch (error) {
    const status = error instanceof ClientResponseError ? error.status : 0;
    if ([400, 401, 403].includes(status))
      throw new CommandError(`The sign-in as ${email} was refused. Check ${ENV.email} and ${ENV.password}.`);
    if (![404, 405].includes(status)) throw error;
  }
  throw notMatchdeck;
}

/** A client that stays signed in. */
export async function connect(
  url: string,
  credentials: Credentials,
  allowed: readonly Role[],
): Promise<PocketBase> {
  const [firstToken, role] = await authenticate(url, credentials);
  if (!allowed.includes(role)) {
    const roles = listOf(
      allowed.filter((name) => name !== 'admin'),
      'or',
    );
    throw new CommandError(`${credentials.email} may not do this. Sign in with the role ${roles}.`);
  }
  let token = firstToken;
  // The server takes an expired token for a guest, and would answer with empty lists.
  return clientFor(url, async () => {
    if (isTokenExpired(token, RENEW_BEFORE_EXPIRY_S)) [token] = await authenticate(url, credentials);
    return token;
  });
}

export async function signIn(
  url: string,
  credentials: Credentials,
  allowed: readonly Role[],
): Promise<Session> {
  const client = await connect(url, credentials, allowed);
  return { client, agency: await client.collection('agency').getOne<Agency>(AGENCY_ID) };
}
