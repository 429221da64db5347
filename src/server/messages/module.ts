import { TEMPLATE_RULES, templateProblems } from '@/domain/messages/template';
import { text } from '@/domain/validation/rules';
import { SENDER_API } from '@/protocol/sender';
import { MESSAGES_API } from '@/protocol/sending';
import { SERVER } from '@/server/caller';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { refuseAny, refuseFields } from '@/server/refusals';
import { route } from '@/server/route';
import { senderRoute, wakeSender, wakeSenderAfterWrites } from '@/server/senderRoute';
import { commit } from '@/server/transaction';
import type { WriteRules } from '@/server/writes/writeRules';
import { fieldsOf } from './compose';
import { anyWaiting, holdWaiting, nextMail, recordOutcome } from './delivery';
import { kindNamed } from './kinds';
import { mailboxRoute } from './mailbox';
import { mailingRoutes } from './mailings';
import { staffRoutes } from './staffRoutes';
import { unsubscribe } from './unsubscribe';

const messageRules: WriteRules<'messages'> = {
  collection: 'messages',
  fields: {},
  closed: 'A message is written by the step that causes it.',
};

const templateRules: WriteRules<'templates'> = {
  collection: 'templates',
  fields: { kind: text(60), ...TEMPLATE_RULES },
  fixed: ['kind'],
  review({ row }) {
    const kind = kindNamed(row.kind) ?? refuseFields({ kind: 'There is no such kind of message.' });
    refuseAny(templateProblems(row, Object.keys(fieldsOf(kind))));
    return undefined;
  },
};

export default {
  routes: [
    ...staffRoutes,
    ...mailingRoutes,
    mailboxRoute,
    route(MESSAGES_API.unsubscribe, unsubscribe, quiet),
    senderRoute(SENDER_API.nextMail, nextMail),
    senderRoute(SENDER_API.mailed, (app, report) => {
      commit(app, SERVER, (writer) => recordOutcome(writer, report));
      return {};
    }),
  ],
  writeRules: [messageRules, templateRules],
  hooks: wakeSenderAfterWrites('messages'),
  afterRestore: holdWaiting,
  start(app) {
    if (anyWaiting(app)) wakeSender();
  },
} satisfies ServerModule;
