import type { Id } from '@/domain/ids';
import type { MessageDraft } from '@/domain/messages/message';
import type { KindDescription } from '@/domain/messages/template';
import { id, oneOf } from '@/domain/validation/rules';
import type { StepDraft } from '@/protocol/introductions';
import { isObject, readAll } from '@/server/http';
import { readDraft } from '@/server/messages/queue';
import type { App } from '@/server/pocketbase';
import { successorOf } from '@/server/privacy/successors';
import { refuseFields } from '@/server/refusals';

export type DraftFor = (kind: KindDescription, profile: Id) => MessageDraft;

/** A draft for another kind or person is refused: ignoring it could send what was meant to be left out. */
export function readDrafts(app: App, sent: unknown, kinds: KindDescription[], people: Id[]): DraftFor {
  const list = sent ?? [];
  if (!Array.isArray(list) || list.length > kinds.length * people.length || !list.every(isObject))
    refuseFields({ drafts: 'Must be a list with at most one entry for each message of this step.' });
  const drafts = list.map((entry) => {
    const rules = { kind: oneOf(kinds.map(({ name }) => name)), profile: id };
    const { kind, profile } = readAll<Pick<StepDraft, 'kind' | 'profile'>>(rules, entry);
    const person = successorOf(app, 'profiles', profile);
    if (!people.includes(person)) refuseFields({ drafts: 'Each must be for one of the two.' });
    return { kind, person, draft: readDraft(entry) };
  });
  return ({ name }, profile) =>
    drafts.find(({ kind, person }) => kind === name && person === profile)?.draft ?? {};
}
