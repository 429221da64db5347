import type { Change } from '@/domain/collectionDefinition';
import { emptyValues } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { bodyText, isObject } from '@/server/http';
import { pb, type RequestEvent } from '@/server/pocketbase';
import type { WriteRules } from './writeRules';

export interface Sent {
  /** By field, with modifiers resolved against the row as PocketBase loaded it. */
  values: Values;
  /** Such as `photos+` or `seeking-`, by their keys. An upload's value is left out: the record holds the file. */
  modifiers: Values;
}

const MODIFIER = /^\+|[+-]$/;

export const modifiedField = (key: string): string => key.replace(MODIFIER, '');

function rawBody(event: RequestEvent): Values {
  const { request } = event;
  if (request.header.get('Content-Type').startsWith('application/json')) {
    const body: unknown = JSON.parse(bodyText(event) || '{}');
    return isObject(body) ? body : {};
  }
  const form = JSON.parse(pb.toString(request.postForm) || 'null') as Record<string, string[]> | null;
  const { '@jsonPayload': payloads = [], ...fields } = form ?? {};
  const uploads = Object.keys(request.multipartForm?.file ?? {}).map((key) => [key, undefined] as const);
  const texts = Object.entries(fields).map(([key, all]) => [key, all.length > 1 ? all : all[0]] as const);
  const json = payloads.map((payload) => JSON.parse(payload) as Values);
  return Object.assign(Object.fromEntries([...uploads, ...texts]), ...json) as Values;
}

/**
 * What a records request sent. PocketBase has by now turned a number or a date that it could not read into 0
 * or nothing; those are put back as sent, to be refused.
 */
export function readSent(
  event: RequestEvent,
  change: Change,
  { fields: rules, asSent = [] }: WriteRules,
): Sent {
  const values = (JSON.parse(pb.toString(event.requestInfo().body)) as Values | null) ?? {};
  const doubtful = Object.keys(values).filter(
    (field) => values[field] === 0 || values[field] === '' || asSent.includes(field),
  );
  const raw = change === 'update' || doubtful.length > 0 ? rawBody(event) : {};
  for (const field of doubtful) {
    // A rule that takes null says itself what an empty value means, which need not be 0.
    const isCleared = raw[field] === null && values[field] === 0 && field in emptyValues(rules);
    values[field] = isCleared ? null : (raw[field] ?? values[field]);
  }
  const isRelative = (key: string): boolean => modifiedField(key) in values && !(modifiedField(key) in raw);
  return { values, modifiers: Object.fromEntries(Object.entries(raw).filter(([key]) => isRelative(key))) };
}
