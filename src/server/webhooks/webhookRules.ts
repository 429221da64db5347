import * as v from 'valibot';
import { listOfValues, oneOf, text, trueOrFalse } from '@/domain/validation/rules';
import { sameValue } from '@/domain/values';
import { WEBHOOK_TYPES } from '@/domain/webhooks/eventTypes';
import { refusalOf, targetOf, WEBHOOK_HOSTS } from '@/domain/webhooks/guard';
import { WEBHOOK_STATUSES } from '@/domain/webhooks/webhook';
import { isDemo, NOT_FROM_THE_DEMO } from '@/server/agency/demo';
import { HEAD } from '@/server/log/eventSql';
import { type App, pb } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { execute } from '@/server/sql';
import type { WriteRules } from '@/server/writes/writeRules';
import { skipUnwanted } from './calls';

const MOST_WEBHOOKS = 20;

const eventType = v.picklist(
  WEBHOOK_TYPES,
  ({ received }) => `${received} is not an event type, such as match.created.`,
);

/** A name is resolved and checked again at every call. This refuses at once what can never be called. */
function checkNew(app: App, url: string): void {
  if (isDemo(app)) refuse(400, NOT_FROM_THE_DEMO);
  if (app.countRecords('webhooks') >= MOST_WEBHOOKS)
    refuse(400, `There can be at most ${MOST_WEBHOOKS} webhooks.`);
  const target =
    targetOf(url) ?? refuseFields({ url: 'Must be a web address, such as https://example.com/hook.' });
  const refusal = refusalOf(target, [], pb.$os.getenv(WEBHOOK_HOSTS));
  if (refusal) refuseFields({ url: refusal });
}

export const webhookRules: WriteRules<'webhooks'> = {
  collection: 'webhooks',
  fields: {
    url: text(2000),
    types: listOfValues(eventType, WEBHOOK_TYPES.length),
    withValues: trueOrFalse,
    status: oneOf(WEBHOOK_STATUSES),
  },
  fixed: ['url'],
  derived: { fields: ['cause'], reason: 'The server says why it disabled a webhook.' },
  review({ app, row, stored }) {
    if (!stored) checkNew(app, row.url);
    if (row.types.length === 0) refuseFields({ types: 'Choose at least one.' });
    return row.status === 'disabled' ? undefined : { cause: '' };
  },
  afterSave({ app, row: { id, status, types }, stored }) {
    if (!stored) {
      // Letters and digits are base64 too: 44 of them are 33 bytes.
      const secret = `whsec_${pb.$security.randomString(44)}`;
      execute(
        app,
        `INSERT INTO _webhook_state (webhook, secret, cursor) VALUES ({:id}, {:secret}, ${HEAD})`,
        { id, secret },
      );
      return;
    }
    if (status !== stored.status)
      execute(app, `UPDATE _webhook_state SET attempts = 0, retryAt = '' WHERE webhook = {:id}`, { id });
    // The cursor lags behind events that were not wanted, which a new type must not bring back.
    if (!sameValue(types, stored.types)) skipUnwanted(app, stored);
  },
  afterDelete({ app, row: { id } }) {
    for (const table of ['_webhook_state', '_webhook_deliveries'])
      execute(app, `DELETE FROM ${table} WHERE webhook = {:id}`, { id });
  },
};
