import type { Id } from '@/domain/ids';
import { DELIVERIES, type Invitation, type MessageDraft, type Occasion } from '@/domain/messages/message';
import { TEMPLATE_RULES, templateProblems } from '@/domain/messages/template';
import { type Instant, MINUTE_MS, toInstant } from '@/domain/time';
import { oneOf } from '@/domain/validation/rules';
import { isObject, readFields } from '@/server/http';
import { refuseAny, refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { selectText } from '@/server/sql';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { compose, fieldsOf, situationOf, templateOf } from './compose';
import type { MessageKind } from './kind';

export interface Order<Details> extends Omit<Occasion<Details>, 'kind'> {
  /** Names the cause. A person gets one message of a kind for each key, however often it is queued. */
  key?: string;
  notBefore?: Instant;
  /** Unsent by then, it is cancelled. */
  notAfter?: Instant;
  /** From `readDraft`. */
  draft?: MessageDraft;
}

/** Checks what a screen's `MessageComposer` sent. */
export function readDraft(sent: unknown): MessageDraft {
  if (sent === undefined || sent === null) return {};
  if (!isObject(sent)) refuseFields({ draft: 'Must be an object with subject, text or delivery.' });
  return readFields<MessageDraft>({ ...TEMPLATE_RULES, delivery: oneOf(DELIVERIES) }, sent);
}

const SEQUENCE_ZERO_MS = Date.UTC(2025, 0);

/** Cancels unsent invitations to the same entry. The sequence follows the clock, so that it rises across a restore too. */
function supersede(writer: Writer, profile: Id, invitation: Omit<Invitation, 'sequence'>): Invitation {
  const same = `profile = {:profile} AND invitation ->> 'uid' = {:uid}`;
  let sequence = Math.max(0, Math.floor((writer.now.epochMs - SEQUENCE_ZERO_MS) / MINUTE_MS));
  for (const earlier of selectRows(writer.app, 'messages', same, { profile, uid: invitation.uid })) {
    sequence = Math.max(sequence, (earlier.invitation?.sequence ?? 0) + 1);
    if (earlier.status !== 'sent' && earlier.status !== 'cancelled')
      updateRow(writer, 'messages', earlier.id, {
        status: 'cancelled',
        cause: 'A later message replaced it.',
      });
  }
  return { ...invitation, sequence };
}

/** Writes a message in the transaction of its cause. Gives its id, or nothing when staff left it out. */
export function queueMessage<Details>(
  writer: Writer,
  typed: MessageKind<Details>,
  order: Order<Details>,
): Id {
  const { app, caller, now } = writer;
  const kind = typed as MessageKind;
  const { key = '', notBefore, notAfter = '', draft = {}, ...whom } = order;
  const { delivery = 'mail', ...own } = draft;
  if (delivery === 'none') return '';
  const occasion = { ...(whom as Occasion), kind: kind.name, author: caller.id };
  const queued = `SELECT id FROM messages WHERE profile = {:profile} AND kind = {:kind} AND "key" = {:key} AND "key" != ''`;
  const earlier = key && selectText(app, queued, { profile: order.profile, kind: kind.name, key });
  if (earlier) return earlier;

  const words = { ...templateOf(app, kind), ...own };
  const edited = Object.keys(own).length > 0;
  if (edited) refuseAny(templateProblems(words, Object.keys(fieldsOf(kind))));
  const situation = situationOf(app, occasion);
  const { subject, text } = compose(kind, occasion, situation, words);
  const at = toInstant(now.epochMs);
  return createRow(writer, 'messages', {
    ...occasion,
    details: situation.details,
    key,
    subject,
    text,
    edited,
    invitation: kind.invitation ? supersede(writer, order.profile, kind.invitation(situation)) : null,
    dueAt: notBefore || at,
    notAfter,
    ...(delivery === 'hand' ? { status: 'sent', byHand: true, sentAt: at } : { status: 'waiting' }),
  });
}
