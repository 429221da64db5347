import type PocketBase from 'pocketbase';
import type { FileRef } from '@/domain/file';
import { MESSAGES } from '@/protocol/messages';
import { failureWith, orFailure } from './client';

/** File tokens last 180 s. */
const TOKEN_REUSE_MS = 120_000;

async function fetchBlob(url: string, request?: RequestInit): Promise<Blob> {
  const reply = await fetch(url, { ...request, cache: 'no-store', credentials: 'omit' });
  if (!reply.ok) throw { ...failureWith(MESSAGES.requestFailed), status: reply.status };
  return reply.blob();
}

export const download = (client: PocketBase, path: string, body: object): Promise<Blob> =>
  orFailure(fetchBlob(client.buildURL(path), { method: 'POST', body: JSON.stringify(body) }));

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
    const url = client.files.getURL({ id: record, collectionName: collection }, name, {
      thumb,
      token: await fileToken(),
    });
    return fetchBlob(url);
  }

  return (file) => orFailure(fetchFile(file));
}
