// Stand-ins for an OAuth2 provider and S3, both on loopback.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type PocketBase from 'pocketbase';
import S3rver from 's3rver';
import { freePort } from './server';

export async function startProvider() {
  const child = fork(path.join(__dirname, 'oauth2Provider.mjs'));
  const [port] = await once(child, 'message');
  const url = `http://127.0.0.1:${port}`;

  /** Who signs in next, and what else the browser is sent back with. */
  async function behave(email: string, returnWith: Record<string, string> = {}) {
    child.send({ email, returnWith });
    await once(child, 'message');
  }

  /** A whole sign-in with the server's first provider, with no browser. */
  async function signIn(client: PocketBase, email: string, createData = {}) {
    await behave(email);
    const users = client.collection('users');
    const [{ name, authURL, codeVerifier }] = (await users.listAuthMethods()).oauth2.providers;
    const { headers } = await fetch(authURL + client.baseURL, { redirect: 'manual' });
    const code = new URL(headers.get('location')!).searchParams.get('code')!;
    return users.authWithOAuth2Code(name, code, codeVerifier, client.baseURL, createData);
  }

  return {
    settings: {
      ...{ name: 'oidc', displayName: 'Sample ID', clientId: 'matchdeck', clientSecret: 'sample-secret' },
      ...{ authURL: `${url}/authorize`, tokenURL: `${url}/token`, userInfoURL: `${url}/userinfo` },
    },
    behave,
    signIn,
    secretSentBy: async (client: PocketBase) => (await signIn(client, 'olga@example.com')).meta!.refreshToken,
    stop: () => child.disconnect(),
  };
}

export async function startS3() {
  const [directory, port] = [mkdtempSync(path.join(tmpdir(), 'matchdeck-s3-')), await freePort()];
  const configureBuckets = [{ name: 'sample' }];
  const server = new S3rver({ address: '127.0.0.1', port, directory, silent: true, configureBuckets });
  await server.run();
  return {
    endpoint: `http://127.0.0.1:${port}`,
    files: () => readdirSync(path.join(directory, 'sample')),
    async stop() {
      server.httpServer.closeAllConnections();
      await server.close();
      rmSync(directory, { recursive: true });
    },
  };
}
