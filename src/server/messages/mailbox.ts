import type { Id } from '@/domain/ids';
import { id } from '@/domain/validation/rules';
import { MAILBOX_API, type OpenedMail } from '@/protocol/mailbox';
import { isDemo } from '@/server/agency/demo';
import { readAll } from '@/server/http';
import type { Route } from '@/server/module';
import { refuseFields } from '@/server/refusals';
import { route } from '@/server/route';
import { findRow } from '@/server/rows';
import { commit } from '@/server/transaction';
import type { Writer } from '@/server/writes/writeRules';
import { situationOf } from './compose';
import { address } from './delivery';
import { kindNamed } from './kinds';

/** A link's secret is stored nowhere, so a mail gets new links each time that it is opened. */
function open(writer: Writer, messageId: Id): OpenedMail {
  const message = findRow(writer.app, 'messages', messageId);
  if (message?.status !== 'sent' || message.byHand || message.user)
    refuseFields({ message: 'No client has received this mail.' });
  const email = findRow(writer.app, 'profiles', message.profile)?.email ?? '';
  const unstored = kindNamed(message.kind)?.unstoredValues?.(situationOf(writer.app, message));
  const { text, links, replyTo } = address(writer, message, { ...message, email, unstored });
  return { text, links, to: email, replyTo };
}

export const mailboxRoute: Route = {
  ...route(MAILBOX_API.open, ({ app, caller, sent }) =>
    commit(app, caller, (writer) => open(writer, readAll<{ message: Id }>({ message: id }, sent).message)),
  ),
  exists: isDemo,
};
