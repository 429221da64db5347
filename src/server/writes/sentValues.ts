import type { Values } from '@/domain/write';
import { isObject } from '@/server/http';
import { pb, type RequestEvent } from '@/server/pocketbase';

function rawBody({ request }: RequestEvent): Values {
  if (request.header.get('Content-Type').startsWith('application/json')) {
    const body: unknown = JSON.parse(pb.toString(request.body) || '{}');
    return isObject(body) ? body : {};
  }
  const form = JSON.parse(pb.toString(request.postForm) || 'null') as Record<string, string[]> | null;
  const { '@jsonPayload': payloads = [], ...fields } = form ?? {};
  const texts = Object.fromEntries(Object.entries(fields).map(([field, [text]]) => [field, text]));
  return Object.assign(texts, ...payloads.map((payload) => JSON.parse(payload) as Values)) as Values;
}

/**
 * The fields of a records request, with modifiers such as `tags+` resolved. PocketBase has by now turned a
 * number or a date that it could not read into 0 or nothing; those are put back as sent, to be refused.
 */
export function sentValues(event: RequestEvent): Values {
  const values = (JSON.parse(pb.toString(event.requestInfo().body)) as Values | null) ?? {};
  const emptied = Object.keys(values).filter((field) => values[field] === 0 || values[field] === '');
  const raw = emptied.length > 0 ? rawBody(event) : {};
  for (const field of emptied) values[field] = raw[field] ?? values[field];
  return values;
}
