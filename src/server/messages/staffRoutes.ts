import { OWNERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Message, MessagePreview, MessageStatus, Occasion } from '@/domain/messages/message';
import { toInstant } from '@/domain/time';
import { id, listOfValues, oneOf, optionalId, trueOrFalse } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { MOST_BULK_ROWS } from '@/protocol/lists';
import { MESSAGES_API } from '@/protocol/sending';
import { brandOf } from '@/server/agency/brand';
import { AMONG_IDS } from '@/server/bulk';
import { hasRole } from '@/server/caller';
import { isObject, readAll, readFields } from '@/server/http';
import type { Route } from '@/server/module';
import type { App } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { route } from '@/server/route';
import { findRow, selectRows } from '@/server/rows';
import { among, selectColumn } from '@/server/sql';
import { commit } from '@/server/transaction';
import { action } from '@/server/writes/action';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { compose, fieldsOf, situationOf } from './compose';
import { recheck } from './delivery';
import type { MessageKind } from './kind';
import { kindNamed, KINDS } from './kinds';
import { queueMessage, readDraft } from './queue';

function readOccasion(sent: Values, allowed = KINDS): [MessageKind, Occasion] {
  const rules = { kind: oneOf(allowed.map(({ name }) => name)), profile: id, about: optionalId };
  const occasion = readAll<Pick<Occasion, 'kind' | 'profile' | 'about'>>(rules, sent);
  const kind = kindNamed(occasion.kind) as MessageKind;
  const details = readAll<Values>(kind.details ?? {}, isObject(sent.details) ? sent.details : {});
  return [kind, { ...occasion, details }];
}

function previewOf(app: App, kind: MessageKind, occasion: Occasion & { author: Id }): MessagePreview {
  const situation = situationOf(app, occasion);
  const preview = compose(kind, occasion, situation);
  return { ...preview, barred: preview.barred || (kind.whyNotOnRequest?.(situation) ?? '') };
}

const AGAIN = { status: 'waiting', attempts: 0, cause: '' } as const;
const CANCELLED = { status: 'cancelled', cause: 'Staff cancelled it.' } as const;

/** Changes those of the messages that are in one of the states `from`. */
function change(
  writer: Writer,
  sent: Values,
  from: MessageStatus[],
  values: Partial<Message>,
): { messages: number } {
  const { ids } = readAll<{ ids: Id[] }>({ ids: listOfValues(id, MOST_BULK_ROWS) }, sent);
  const wanted = `id ${AMONG_IDS} AND +status ${among(from)}`;
  const found = selectRows(writer.app, 'messages', wanted, { ids: JSON.stringify(ids) });
  if (found.some(({ status }) => status === 'held') && !hasRole(writer.caller, OWNERS))
    refuse(403, 'Only an owner decides on a message that was held after a restore.');
  for (const message of found) updateRow(writer, 'messages', message.id, values);
  return { messages: found.length };
}

export const staffRoutes: Route[] = [
  route(MESSAGES_API.kinds, ({ app }) => ({
    kinds: KINDS.map(({ name, label, when, template, fields }) => ({
      ...{ name, label, when, template },
      fields: { ...fieldsOf({ fields }), agency: brandOf(app).name },
    })),
  })),
  route(MESSAGES_API.preview, ({ app, caller, sent }) => {
    const [kind, occasion] = readOccasion(sent);
    return previewOf(app, kind, { ...occasion, author: caller.id });
  }),
  action(MESSAGES_API.send, (writer, sent) => {
    const [kind, occasion] = readOccasion(
      sent,
      KINDS.filter(({ onRequest }) => onRequest),
    );
    const { barred } = previewOf(writer.app, kind, { ...occasion, author: '' });
    if (barred) refuse(400, barred);
    return { id: queueMessage(writer, kind, { ...occasion, draft: readDraft(sent.draft) }) };
  }),
  action(MESSAGES_API.retry, (writer, sent) => change(writer, sent, ['failed', 'held'], AGAIN)),
  action(MESSAGES_API.cancel, (writer, sent) =>
    change(writer, sent, ['waiting', 'failed', 'held'], CANCELLED),
  ),
  action(MESSAGES_API.release, (writer, sent) => {
    const { send } = readAll({ send: trueOrFalse }, sent);
    const held = selectColumn<Id>(writer.app, `SELECT id FROM messages WHERE status = 'held'`);
    for (const one of held) updateRow(writer, 'messages', one, send ? AGAIN : CANCELLED);
    return { messages: held.length };
  }),
  // It keeps no receipt, which would hold the words.
  route(MESSAGES_API.byHand, ({ app, caller, sent }) =>
    commit(app, caller, (writer) => {
      const asked = readFields({ id, passedOn: trueOrFalse }, sent, 'id');
      const message = findRow(writer.app, 'messages', asked.id);
      if (message?.status !== 'failed') refuse(400, 'Only a message that failed can be passed on by hand.');
      const words = recheck(writer.app, message);
      if (typeof words === 'string') refuse(400, words);
      const sentAt = toInstant(writer.now.epochMs);
      if (asked.passedOn)
        updateRow(writer, 'messages', message.id, { status: 'sent', byHand: true, sentAt, cause: '' });
      return words;
    }),
  ),
];
