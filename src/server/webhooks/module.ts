import type { Id } from '@/domain/ids';
import { id as anId, numberBetween } from '@/domain/validation/rules';
import { SENDER_API } from '@/protocol/sender';
import { type NewWebhook, WEBHOOKS_API } from '@/protocol/webhooks';
import { SERVER } from '@/server/caller';
import { readAll, readFields } from '@/server/http';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import type { App } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { type Call, JsonText, route } from '@/server/route';
import { findRow } from '@/server/rows';
import { senderRoute, wakeSender, wakeSenderAfterWrites } from '@/server/senderRoute';
import { execute, selectText } from '@/server/sql';
import { commit } from '@/server/transaction';
import { createRow } from '@/server/writes/save';
import { nextCalls, recordCall, TEST_TYPE, webhooksInUse } from './calls';
import { webhookRules } from './webhookRules';

const NO_SUCH = 'There is no such webhook.';

/** It keeps no receipt, which would hold the secret. */
function add({ app, caller, sent }: Call<NewWebhook>): { id: Id; secret: string } {
  const { url, types, withValues } = readFields(webhookRules.fields, sent, 'url', 'types');
  return commit(app, caller, (writer) => {
    const id = createRow(writer, 'webhooks', {
      url,
      types,
      withValues: withValues ?? false,
      status: 'active',
    });
    return {
      id,
      secret: selectText(writer.app, 'SELECT secret FROM _webhook_state WHERE webhook = {:id}', { id }),
    };
  });
}

/** A test or a resend goes before the next event, also while the webhook is paused. */
function askForCall(app: App, id: Id, seq: number): object {
  const { types } = findRow(app, 'webhooks', id) ?? refuse(400, NO_SUCH);
  const type = seq ? selectText(app, 'SELECT type FROM events WHERE seq = {:seq}', { seq }) : TEST_TYPE;
  if (seq && !types.includes(type))
    refuseFields({ seq: 'Must be an event of a type that this webhook takes.' });
  execute(app, 'INSERT INTO _webhook_deliveries (webhook, seq, type) VALUES ({:id}, {:seq}, {:type})', {
    id,
    seq,
    type,
  });
  wakeSender();
  return {};
}

const LOG = `SELECT json_object('retryAt', retryAt, 'deliveries', json((
    SELECT json_group_array(json_object('id', id, 'seq', seq, 'type', type, 'at', at, 'status', status, 'cause', cause))
    FROM (SELECT * FROM _webhook_deliveries WHERE webhook = {:id} ORDER BY id DESC))))
  FROM _webhook_state WHERE webhook = {:id}`;

export default {
  routes: [
    route(WEBHOOKS_API.add, add),
    route(
      WEBHOOKS_API.deliveries,
      ({ app, sent }) =>
        new JsonText(selectText(app, LOG, readAll({ id: anId }, sent)) || refuse(400, NO_SUCH)),
      quiet,
    ),
    route(WEBHOOKS_API.test, ({ app, sent }) => askForCall(app, readAll({ id: anId }, sent).id, 0)),
    route(WEBHOOKS_API.resend, ({ app, sent }) => {
      const { id, seq } = readAll({ id: anId, seq: numberBetween(1, Number.MAX_SAFE_INTEGER) }, sent);
      return askForCall(app, id, seq);
    }),
    senderRoute(SENDER_API.nextCalls, nextCalls),
    senderRoute(SENDER_API.called, (app, report) => {
      commit(app, SERVER, (writer) => recordCall(writer, report));
      return {};
    }),
  ],
  writeRules: [webhookRules],
  hooks: wakeSenderAfterWrites('webhooks'),
  // The cursors are the backup's, and the receivers have heard more since.
  afterRestore(app) {
    commit(app, SERVER, (writer) => {
      execute(writer.app, `UPDATE webhooks SET status = 'held' WHERE status = 'active'`);
      execute(writer.app, `DELETE FROM _webhook_deliveries WHERE at = ''`);
    });
  },
  start(app) {
    if (webhooksInUse(app).length > 0) wakeSender();
  },
} satisfies ServerModule;
