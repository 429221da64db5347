import type { Id } from '@/domain/ids';
import type { MessagePreview } from '@/domain/messages/message';
import { mayTakePart } from '@/domain/takingPart';
import type { Instant } from '@/domain/time';
import type { Caller } from '@/server/caller';
import { compose, situationOf } from '@/server/messages/compose';
import type { MessageKind } from '@/server/messages/kind';
import { queueMessage } from '@/server/messages/queue';
import { noMailTo } from '@/server/messages/recipient';
import type { App } from '@/server/pocketbase';
import { findRow } from '@/server/rows';
import type { Writer } from '@/server/writes/writeRules';
import type { EveningKind } from './kinds';

export function previewFor(
  app: App,
  caller: Caller,
  kind: EveningKind,
  profile: Id,
  evening: Id,
): MessagePreview {
  const occasion = { kind: kind.name, profile, details: { evening }, author: caller.id };
  return compose(kind as unknown as MessageKind, occasion, situationOf(app, occasion));
}

/** Queues the message only if it can be mailed: a room of failures on Home would help nobody. */
export function tell(
  writer: Writer,
  kind: EveningKind,
  profile: Id,
  evening: Id,
  { startsAt, ...order }: { key?: string; notBefore?: Instant; startsAt?: Instant } = {},
): boolean {
  const person = findRow(writer.app, 'profiles', profile);
  if (!person || noMailTo(writer.app, person) || !mayTakePart(person)) return false;
  queueMessage(writer, kind, { ...order, profile, details: { evening, startsAt } });
  return true;
}
