// Each webhook has one call under way at most, and its cursor moves only on success: that keeps the log's order.
import type { LogEvent } from '@/domain/event';
import type { Id } from '@/domain/ids';
import { HOUR_MS, type Instant, MINUTE_MS, SECOND_MS, toInstant } from '@/domain/time';
import { isSuccess, type Webhook } from '@/domain/webhooks/webhook';
import type { Asking, CallReport, OutgoingCall, Work } from '@/protocol/sender';
import { isDemo } from '@/server/agency/demo';
import { SERVER } from '@/server/caller';
import { eventsSql, HEAD } from '@/server/log/eventSql';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { findRow, selectRows } from '@/server/rows';
import { execute, selectJson, selectNumber } from '@/server/sql';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

/** The schedule of Standard Webhooks: about three days in all. */
const RETRY_AFTER_MS = [
  5 * SECOND_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
];

const GONE = 410;
const KEPT_DELIVERIES = 200;

/** Moving the cursor over unwanted events is a write, so it waits until there are this many. */
const SKIPPED_AT_ONCE = 1000;

export const TEST_TYPE = 'webhook.test';

/** SQL, for a row of `_webhook_state`: the next event of one of the `types`. */
const NEXT_SEQ = `(SELECT seq FROM events
  WHERE seq > cursor AND +type IN (SELECT value FROM json_each({:types})) ORDER BY seq LIMIT 1)`;

export function skipUnwanted(app: App, { id, types }: Webhook): void {
  const skip = `UPDATE _webhook_state SET cursor = coalesce(${NEXT_SEQ} - 1, ${HEAD}) WHERE webhook = {:id}`;
  execute(app, skip, { id, types: JSON.stringify(types) });
}

interface State {
  secret: string;
  retryAt: Instant;
  behind: number;
  next: number | null;
  /** The oldest test or resend that waits. */
  asked: { id: number; seq: number } | null;
}

const STATE = `SELECT json_object('secret', secret, 'retryAt', retryAt, 'behind', ${HEAD} - cursor,
    'next', iif({:active}, ${NEXT_SEQ}, NULL),
    'asked', json((SELECT json_object('id', id, 'seq', seq) FROM _webhook_deliveries WHERE webhook = {:id} AND at = '' ORDER BY id)))
  FROM _webhook_state WHERE webhook = {:id}`;

const stateOf = (app: App, { id, types, status }: Webhook): State | undefined =>
  selectJson<State>(app, STATE, { id, types: JSON.stringify(types), active: status === 'active' });

const eventAt = (app: App, seq: number): LogEvent | undefined =>
  selectJson<LogEvent[]>(app, eventsSql('(SELECT * FROM events WHERE seq = {:seq})', SERVER), { seq })?.[0];

/** A restore reuses `seq` numbers, but never with the same tag. */
const idOf = ({ seq, tag }: LogEvent): string => `evt_${seq}_${tag}`;

const payload = (type: string, at: Instant, data: object): string =>
  JSON.stringify({ type, timestamp: at.replace(' ', 'T'), data });

/** The payload is read from the log at each attempt, so an erasure reaches it too. */
function callFor(app: App, webhook: Webhook, secret: string, seq: number, asked = 0): OutgoingCall {
  const call = { id: webhook.id, url: webhook.url, secret, seq, asked };
  const event = eventAt(app, seq);
  if (!event)
    return {
      ...call,
      callId: `test_${webhook.id}_${asked}`,
      body: payload(TEST_TYPE, toInstant(nowMs()), {}),
    };
  const { type, at, record, people = [], actor, data, before } = event;
  const ids = { seq, record, people: people.filter(Boolean), actor };
  const body = payload(type, at, webhook.withValues ? { ...ids, values: data, before } : ids);
  return { ...call, callId: idOf(event), body };
}

function dueCall(app: App, webhook: Webhook): OutgoingCall[] {
  const state = stateOf(app, webhook);
  if (!state) return [];
  const { secret, asked, next, retryAt, behind } = state;
  if (asked) return [callFor(app, webhook, secret, asked.seq, asked.id)];
  if (next) return retryAt <= toInstant(nowMs()) ? [callFor(app, webhook, secret, next)] : [];
  if (webhook.status === 'active' && behind >= SKIPPED_AT_ONCE) skipUnwanted(app, webhook);
  return [];
}

const IN_USE = `status = 'active' OR id IN (SELECT webhook FROM _webhook_deliveries WHERE at = '')`;

export const webhooksInUse = (app: App): Webhook[] =>
  isDemo(app) ? [] : selectRows(app, 'webhooks', IN_USE);

export function nextCalls(app: App, { busy }: Asking): Work<OutgoingCall> {
  const webhooks = webhooksInUse(app);
  const jobs = webhooks.filter(({ id }) => !busy.includes(id)).flatMap((webhook) => dueCall(app, webhook));
  return { jobs, idle: webhooks.length === 0 };
}

function backOff(writer: Writer, id: Id, { status, cause }: CallReport): void {
  const attempts = selectNumber(writer.app, 'SELECT attempts FROM _webhook_state WHERE webhook = {:id}', {
    id,
  });
  const waitMs = status === GONE ? undefined : RETRY_AFTER_MS[attempts];
  if (!waitMs) {
    const why = status === GONE ? 'It answered 410 Gone.' : `It failed for three days. ${cause}`;
    return updateRow(writer, 'webhooks', id, { status: 'disabled', cause: why });
  }
  const retryAt = toInstant(writer.now.epochMs + waitMs * (1 + Math.random() / 10));
  const wait =
    'UPDATE _webhook_state SET attempts = attempts + 1, retryAt = {:retryAt} WHERE webhook = {:id}';
  execute(writer.app, wait, { id, retryAt });
}

export function recordCall(writer: Writer, report: CallReport): void {
  const { app } = writer;
  const { id, seq, asked, callId, status, cause } = report;
  const event = eventAt(app, seq);
  const isFromBeforeRestore = seq > 0 && (!event || idOf(event) !== callId);
  const webhook = findRow(app, 'webhooks', id);
  if (isFromBeforeRestore || !webhook) return;
  execute(
    app,
    `REPLACE INTO _webhook_deliveries (id, webhook, seq, type, at, status, cause)
     VALUES (nullif({:asked}, 0), {:id}, {:seq}, {:type}, {:at}, {:status}, {:cause})`,
    { asked, id, seq, type: event?.type ?? TEST_TYPE, at: toInstant(writer.now.epochMs), status, cause },
  );
  execute(
    app,
    `DELETE FROM _webhook_deliveries WHERE webhook = {:id} AND at != '' AND id <=
     (SELECT id FROM _webhook_deliveries WHERE webhook = {:id} ORDER BY id DESC LIMIT 1 OFFSET ${KEPT_DELIVERIES})`,
    { id },
  );
  if (!isSuccess(status)) return asked ? undefined : backOff(writer, id, report);
  // A test or a resend that gets through shows that the address is back, and so ends the wait too.
  const cursor = !asked || seq === stateOf(app, webhook)?.next ? seq : 0;
  const moveOn = `UPDATE _webhook_state SET attempts = 0, retryAt = '', cursor = max(cursor, {:cursor}) WHERE webhook = {:id}`;
  execute(app, moveOn, { id, cursor });
}
