import type PocketBase from 'pocketbase';
import type { SendOptions } from 'pocketbase';
import type { FileRef } from '@/domain/file';
import { fetchFor, orFailure } from './client';

/** File tokens last 180 s. */
const TOKEN_REUSE_MS = 120_000;

/** Through the SDK, for its headers and errors. It reads every reply as JSON, so the bytes are taken on the way. */
async function fetchBlob(client: PocketBase, path: string, options: SendOptions): Promise<Blob> {
  const fetchFile = fetchFor(client, (contentType) => !contentType.includes('html'));
  let file = new Blob();
  await client.send(path, {
    ...options,
    cache: 'no-store',
    async fetch(url, init) {
      const reply = await fetchFile(url, init);
      file = await reply.clone().blob();
      return reply;
    },
  });
  return file;
}

export const download = (client: PocketBase, path: string, body: object): Promise<Blob> =>
  orFailure(fetchBlob(client, path, { method: 'POST', body }));

/** Fetches protected files. They bypass the browser's cache, which signing out could not clear. */
export function fileFetcher(client: PocketBase): (file: FileRef) => Promise<Blob> {
  let issued: { token: Promise<string>; to: string; at: number } | undefined;

  function fileToken(): Promise<string> {
    if (issued?.to !== client.authStore.token || Date.now() - issued.at > TOKEN_REUSE_MS) {
      issued = { token: client.files.getToken(), to: client.authStore.token, at: Date.now() };
      issued.token.catch(() => (issued = undefined));
    }
    return issued.token;
  }

  async function fetchFile({ collection, record, name, thumb }: FileRef): Promise<Blob> {
    const path = `/api/files/${[collection, record, name].map(encodeURIComponent).join('/')}`;
    return fetchBlob(client, path, { query: { thumb, token: await fileToken() } });
  }

  return (file) => orFailure(fetchFile(file));
}
