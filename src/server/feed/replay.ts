import { minuteOf, NO_TOTALS } from '@/domain/counters';
import { toEpochMs, toInstant } from '@/domain/time';
import { FEED_API, type Timeline, TIMELINE_BARS } from '@/protocol/feed';
import { AGENCY, EVENTS_IN_SNAPSHOT, eventsSql, mentionedSql } from '@/server/log/eventSql';
import { compressedAndQuiet } from '@/server/middlewares';
import type { Route } from '@/server/module';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { type Call, JsonText, route } from '@/server/route';
import { selectColumn, selectText } from '@/server/sql';
import { bucketsAtSql } from './checkpoints';
import { readTime, seqAt, seqAtSql } from './logTime';

/** The snapshot that a screen would have taken at that time. Names and the agency's settings are today's. */
function snapshotAt({ event, app, caller }: Call): JsonText {
  const now = readTime(event, 'at');
  const seq = seqAt(app, now);
  const sql = `
    WITH buckets AS MATERIALIZED (${bucketsAtSql(seq, minuteOf(now))}),
    latest AS MATERIALIZED (
      SELECT * FROM events WHERE seq > ${seq - EVENTS_IN_SNAPSHOT} AND seq <= ${seq} ORDER BY seq)
    SELECT json_object(
      'head', ${seq}, 'tag', coalesce((SELECT tag FROM events WHERE seq = ${seq}), ''), 'now', ${now}, 'role', {:role},
      'totals', json_patch({:noTotals}, (SELECT json_group_object(name, value) FROM buckets WHERE span = 0)),
      'activity', json((SELECT json_group_array(json_array(name, span, minute, value)) FROM buckets WHERE span != 0)),
      'agency', json(${AGENCY}), 'events', json(${eventsSql('latest', caller)}),
      'people', json(${mentionedSql('latest', caller)}))`;
  return new JsonText(selectText(app, sql, { role: caller.role, noTotals: JSON.stringify(NO_TOTALS) }));
}

function startOfLog(app: App): number {
  const at = selectText(app, 'SELECT at FROM events WHERE seq = 1');
  return at ? toEpochMs(at) : nowMs();
}

/** `seq` has no gaps, so the events in a bar are the difference of two look-ups. */
function timeline({ event, app }: Call): Timeline {
  const from = Math.max(readTime(event, 'from', 0), startOfLog(app));
  const to = Math.max(readTime(event, 'to', nowMs()), from);
  // The first edge lies just before `from`, so that the first bar includes it.
  const edges = Array.from({ length: TIMELINE_BARS + 1 }, (_, index) =>
    toInstant(index === 0 ? from - 1 : from + Math.round(((to - from) * index) / TIMELINE_BARS)),
  );
  const seqs = selectColumn<number>(
    app,
    `SELECT ${seqAtSql('edge.value')} FROM json_each({:edges}) AS edge`,
    { edges: JSON.stringify(edges) },
  );
  const bars = seqs.slice(1).map((seq, index) => seq - (seqs[index] ?? 0));
  return { from, to, bars };
}

export const replayRoutes: Route[] = [
  route(FEED_API.replay, snapshotAt, compressedAndQuiet),
  route(FEED_API.timeline, timeline, compressedAndQuiet),
];
