import type { Cursor } from '@/domain/event';
import type { Caller } from '@/server/caller';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { selectPrepared } from '@/server/prepared';
import { jsonBoolean } from '@/server/sql';
import { AGENCY, eventsSql, HEAD, IS_ON_LOG, mentionedSql } from './eventSql';

const build = (caller: Caller): string => `
  WITH cursor AS MATERIALIZED (SELECT ${IS_ON_LOG} AS known),
  page AS MATERIALIZED (
    SELECT * FROM events WHERE seq > {:after} AND seq <= {:after} + (SELECT known * {:most} FROM cursor) ORDER BY seq)
  SELECT json_object(
    'after', json_object('seq', CAST({:after} AS INT), 'tag', coalesce((SELECT tag FROM events WHERE seq = {:after}), '')),
    'events', json(${eventsSql('page', caller)}), 'head', ${HEAD}, 'reset', ${jsonBoolean('NOT known')},
    'now', {:now}, 'role', {:role}, 'screens', {:screens}, 'people', json(${mentionedSql('page', caller)}),
    'agency', json(iif(EXISTS (SELECT 1 FROM page WHERE type GLOB 'agency.*'), ${AGENCY}, NULL)))
  FROM cursor`;

const byRole: Partial<Record<Caller['role'], string>> = {};

/** An `EventsPage` as JSON: at most `most` events after the cursor. What it shows depends on the role alone. */
export function readPage(app: App, role: Caller['role'], { seq, tag }: Cursor, most: number): string {
  const query = (byRole[role] ??= build({ id: '', role }));
  const screens = app.subscriptionsBroker().totalClients();
  return selectPrepared(app, query, { after: seq, tag, most, screens, now: nowMs(), role });
}
